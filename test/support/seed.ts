import fc from 'fast-check';

// Property tests try the same cases on every run, so that a failure belongs to a change.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
