import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/road-blocks.js';

contractSuite(driver);
