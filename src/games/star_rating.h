/* The rating of a puzzle or a level, from zero to three stars. */
#ifndef GAMES_STAR_RATING_H
#define GAMES_STAR_RATING_H

enum star_rating {
    STARS_NONE,
    STARS_ONE,
    STARS_TWO,
    STARS_THREE,
};

static inline const char *star_rating_get_text(enum star_rating stars)
{
    static const char *const texts[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return texts[stars];
}

#endif
