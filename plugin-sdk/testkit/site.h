/* A site, as the server and its record share it. */
#pragma once

#include "internal.h"

#include <event2/http.h>

struct wmbt_site {
    const char *origin;
    const char *folder;
    struct evhttp *server;
    json_object *routes; /* by path */
    json_object *record;

    struct wmbt_list listeners; /* requests that wait for a signal */
    const char *signal;         /* the one being delivered */
};

void wmbt_note(struct wmbt_site *site, const char *entry);

/* Answers the requests that page.js makes. False for any other. */
bool wmbt_answer_page_script(struct wmbt_site *site, struct evhttp_request *request,
                             const char *path);
