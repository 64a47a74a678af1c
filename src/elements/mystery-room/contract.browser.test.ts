import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/mystery-room.js';

contractSuite(driver);
