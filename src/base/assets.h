/* The files of assets/, compiled in so that the program runs from anywhere. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

struct asset {
    const char *path; /* relative to assets/ */
    const char *text;
};

/* The first asset after `previous` (or nullptr) whose path starts with `prefix`, or nullptr. */
const struct asset *asset_find_next(const char *prefix, const struct asset *previous);

/* `path` must name an existing asset. */
const char *asset_get_text(const char *path);

#endif
