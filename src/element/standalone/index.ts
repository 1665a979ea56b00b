/** The self-contained script. `build.ts` goes first, while the page can still tell which script is running. */
import './build.ts';
import '../index.ts';
