import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/cozy-room.js';
import { soundSuite } from '../../../test/support/sounds.js';
import { sounds } from './sounds.js';

contractSuite(driver);
soundSuite(sounds);
