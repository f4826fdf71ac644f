/** Files share a process, which then loads Playwright once. Each gets our own modules afresh. */

import { vi } from "vitest";

vi.resetModules();
vi.unstubAllGlobals();
