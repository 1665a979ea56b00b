/** The byte at which the tables' arrays start. The translator puts their other fields, and arrays of a fixed length, before it. */
export const TABLES_AT = 32_768;
