/* Disposable files of derived bytes. Each has a head, which is checked whole when the file is opened, and a
 * tail, whose reader checks what it uses. A file that is stale, damaged or missing is simply not there. */
#ifndef TERMTUTOR_STORE_CACHE_H
#define TERMTUTOR_STORE_CACHE_H

#include "termtutor/base/buffer.h"

#include <stdint.h>

typedef struct {
    char *head; /* aligned to 8; changes to it stay in this process */
    size_t head_length;
    const char *tail;
    size_t tail_length;
    size_t mapped_length; /* 0 where the bytes are on the heap */
} Cached;

/* `key` stands for all that the bytes were derived from. */
bool cache_open(Cached *cached, const char *path, uint64_t key);
/* Opens it without checking the head, which is then not to be read. */
bool cache_open_tail(Cached *cached, const char *path, uint64_t key);
/* Writes the file if it can. False if it cannot, which costs only time. */
bool cache_write(const char *path, uint64_t key, const void *head, size_t head_length, const void *tail,
                 size_t tail_length);
/* Writes the file, and opens it; where it cannot be written, `cached` holds the bytes. Finishes both buffers.
 */
void cache_store(Cached *cached, const char *path, uint64_t key, Buffer *head, Buffer *tail);
/* Accepts a zeroed Cached. */
void cache_close(Cached *cached);

/* A cache of which a run uses little: its tail is read and checked a page at a time, on demand. */
enum { CACHE_PAGE = 4096 };

typedef struct {
    char *head, *tail;               /* a page of the tail is there once it has been read */
    size_t head_length, tail_length; /* the head may have gained zeros at its end */
    uint32_t *checksums;             /* by page; null where it was never on disk, and all is there */
    int file;
    size_t tail_offset;
} Paged;

bool paged_open(Paged *paged, const char *path, uint64_t key);
/* False if any of those pages is damaged. */
bool paged_read(Paged *paged, size_t first, size_t count);
/* Takes those pages from a tail that was derived anew. False if they are not what the file once held. */
bool paged_mend(Paged *paged, size_t first, size_t count, const Paged *fresh);
/* Takes over both buffers. */
void paged_init(Paged *paged, Buffer *head, Buffer *tail);
/* Writes the file if it can. All pages must be there. */
void paged_write(const Paged *paged, const char *path, uint64_t key);
void paged_close(Paged *paged);

#endif
