/* Ties this folder to the lives of documents. */
#pragma once

/* From now on, each document gets the helper, and what is kept of it ends with it. */
void dom_start(void);
