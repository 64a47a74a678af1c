import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/cozy-room.js';

contractSuite(driver);
