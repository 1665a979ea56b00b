/** Importing this makes textures, shapes and points ready at once, for pages that use them all anyway. */
import * as points from './points.ts';
import { pointDrawing } from './primitive.ts';
import { pictureLibrary } from './textures/library.ts';
import * as pictures from './textures/pictures.ts';

pictureLibrary.code = pictures;
pointDrawing.code = points;
