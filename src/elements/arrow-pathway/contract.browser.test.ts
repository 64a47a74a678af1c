import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/arrow-pathway.js';

contractSuite(driver);
