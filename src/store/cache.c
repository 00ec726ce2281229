#define _DEFAULT_SOURCE /* NOLINT: for madvise */
#include "termtutor/store/cache.h"

#include "termtutor/base/files.h"
#include "termtutor/base/hash.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WORTH_MAPPING = 24 * CACHE_PAGE };

typedef struct {
    uint64_t key, head_length, tail_length, checksum;
} Preamble;

/* -1 unless it has that key, and the size that it claims. */
static int open_file(const char *path, uint64_t key, Preamble *preamble)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    if (file < 0 ||
        (read(file, preamble, sizeof *preamble) == sizeof *preamble && fstat(file, &status) == 0 &&
         preamble->key == key && preamble->head_length <= (uint64_t)status.st_size - sizeof *preamble &&
         preamble->tail_length == (uint64_t)status.st_size - sizeof *preamble - preamble->head_length))
        return file;
    close(file);
    return -1;
}

static bool map_file(Cached *cached, const char *path, uint64_t key, bool check_head)
{
    Preamble preamble;
    int file = open_file(path, key, &preamble);
    if (file < 0)
        return false;
    size_t head_length = (size_t)preamble.head_length, tail_length = (size_t)preamble.tail_length,
           size = sizeof preamble + head_length + tail_length;
    char *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr) */
        return false;
    char *head = bytes + sizeof preamble;
    if (check_head && hash_bytes(head, head_length, 0) != preamble.checksum) {
        munmap(bytes, size);
        return false;
    }
    *cached = (Cached){head, head_length, head + head_length, tail_length, size};
    return true;
}

bool cache_open(Cached *cached, const char *path, uint64_t key)
{
    return map_file(cached, path, key, true);
}

bool cache_open_tail(Cached *cached, const char *path, uint64_t key)
{
    return map_file(cached, path, key, false);
}

bool cache_write(const char *path, uint64_t key, const void *head, size_t head_length, const void *tail,
                 size_t tail_length)
{
    Preamble preamble = {key, head_length, tail_length, hash_bytes(head, head_length, 0)};
    FilePart parts[] = {{&preamble, sizeof preamble}, {head, head_length}, {tail, tail_length}};
    Error ignored;
    return file_write_parts(path, parts, COUNT_OF(parts), WRITE_DISPOSABLE, &ignored);
}

void cache_store(Cached *cached, const char *path, uint64_t key, Buffer *head, Buffer *tail)
{
    if (cache_write(path, key, head->bytes, head->length, tail->bytes, tail->length) &&
        map_file(cached, path, key, false)) {
        buffer_finish(head);
    } else {
        size_t head_length = head->length;
        buffer_add(head, tail->bytes, tail->length);
        *cached = (Cached){head->bytes, head_length, head->bytes + head_length, tail->length};
        *head = (Buffer){0};
    }
    buffer_finish(tail);
}

void cache_close(Cached *cached)
{
    if (cached->mapped_length)
        munmap(cached->head - sizeof(Preamble), cached->mapped_length);
    else
        free(cached->head);
    *cached = (Cached){0};
}

/* In the file, the head of a Paged starts with the checksums of its pages. */
static size_t pages_in(size_t length)
{
    return (length + CACHE_PAGE - 1) / CACHE_PAGE;
}

static uint32_t page_checksum(const char *tail, size_t length, size_t page)
{
    return (uint32_t)hash_bytes(tail + page * CACHE_PAGE, MIN(CACHE_PAGE, length - page * CACHE_PAGE), page);
}

bool paged_open(Paged *paged, const char *path, uint64_t key)
{
    Preamble preamble;
    int file = open_file(path, key, &preamble);
    if (file < 0)
        return false;
    size_t length = (size_t)preamble.head_length, tail_length = (size_t)preamble.tail_length,
           table = pages_in(tail_length) * sizeof(uint32_t);
    void *head = xmalloc(length), *tail = MAP_FAILED; /* NOLINT(performance-no-int-to-ptr) */
    if (table <= length && read(file, head, length) == (ssize_t)length &&
        hash_bytes(head, length, 0) == preamble.checksum)
        tail = mmap(NULL, tail_length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (tail == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        free(head);
        close(file);
        return false;
    }
#ifdef MADV_NOHUGEPAGE
    madvise(tail, tail_length, MADV_NOHUGEPAGE); /* or one page read would take 2 MiB */
#endif
    *paged = (Paged){(char *)head + table,    tail, length - table, tail_length, head, file,
                     sizeof preamble + length};
    return true;
}

static size_t length_of_pages(const Paged *paged, size_t first, size_t count)
{
    return MIN(count * CACHE_PAGE, paged->tail_length - first * CACHE_PAGE);
}

static bool pages_are_sound(const Paged *paged, size_t first, size_t count)
{
    for (size_t page = first; page < first + count; page++)
        if (page_checksum(paged->tail, paged->tail_length, page) != paged->checksums[page])
            return false;
    return true;
}

/* A mapped page needs no fresh memory and no copy, which is most of what a long run costs. */
static bool map_pages(const Paged *paged, size_t start, size_t length)
{
    struct stat status;
    size_t offset = paged->tail_offset + start;
    return length >= WORTH_MAPPING && sysconf(_SC_PAGESIZE) == CACHE_PAGE && offset % CACHE_PAGE == 0 &&
           fstat(paged->file, &status) == 0 && (size_t)status.st_size >= offset + length &&
           mmap(paged->tail + start, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, paged->file,
                (off_t)offset) == paged->tail + start;
}

bool paged_read(Paged *paged, size_t first, size_t count)
{
    size_t start = first * CACHE_PAGE, length = length_of_pages(paged, first, count);
    if (map_pages(paged, start, length))
        return pages_are_sound(paged, first, count);
#ifdef MADV_POPULATE_WRITE
    madvise(paged->tail + start, length, MADV_POPULATE_WRITE); /* cheaper than a fault for each page */
#endif
    return pread(paged->file, paged->tail + start, length, (off_t)(paged->tail_offset + start)) ==
               (ssize_t)length &&
           pages_are_sound(paged, first, count);
}

bool paged_mend(Paged *paged, size_t first, size_t count, const Paged *fresh)
{
    if (fresh->tail_length != paged->tail_length)
        return false;
    memcpy(paged->tail + first * CACHE_PAGE, fresh->tail + first * CACHE_PAGE,
           length_of_pages(paged, first, count));
    return pages_are_sound(paged, first, count);
}

void paged_init(Paged *paged, Buffer *head, Buffer *tail)
{
    *paged = (Paged){head->bytes, tail->bytes, head->length, tail->length};
    *head = *tail = (Buffer){0};
}

void paged_write(const Paged *paged, const char *path, uint64_t key)
{
    Buffer whole = {0};
    for (size_t page = 0; page < pages_in(paged->tail_length); page++)
        buffer_add(&whole, &(uint32_t){page_checksum(paged->tail, paged->tail_length, page)},
                   sizeof(uint32_t));
    buffer_add(&whole, paged->head, paged->head_length);
    while (paged->tail_length >= WORTH_MAPPING && (sizeof(Preamble) + whole.length) % CACHE_PAGE)
        buffer_add_char(&whole, '\0');
    cache_write(path, key, whole.bytes, whole.length, paged->tail, paged->tail_length);
    buffer_finish(&whole);
}

void paged_close(Paged *paged)
{
    if (paged->checksums) {
        munmap(paged->tail, paged->tail_length);
        close(paged->file);
        free(paged->checksums);
    } else {
        free(paged->head);
        free(paged->tail);
    }
    *paged = (Paged){0};
}
