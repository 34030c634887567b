/* The CDP sessions of pages, frames in other processes and workers, each set up before it runs. */
#pragma once

#include "browser/pages.h"

struct session {
    char *id, *parent_id;
    int serial;
    struct page *page;
    char *worker_origin; /* NULL unless it is a worker's */
    unsigned console_calls;
    struct session *prev, *next;
};

void sessions_attach_to_pages(void);
void sessions_dispatch(const char *session_id, const char *method, json_object *params);
void sessions_clear(void);

/* Takes an object of the domains to keep on in every session, each with its enable parameters. */
void sessions_set_domains(json_object *domains);
