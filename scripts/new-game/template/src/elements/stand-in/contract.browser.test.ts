import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/stand-in.js';

contractSuite(driver);
