import { contractSuite } from '../../../test/contract/suite.js';
import driver from '../../../test/games/memory-sketcher.js';

contractSuite(driver);
