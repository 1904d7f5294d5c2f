/* Transforms drawn from a seed. */
#ifndef MINCLUE_SYMMETRY_RANDOM_TRANSFORM_H
#define MINCLUE_SYMMETRY_RANDOM_TRANSFORM_H

#include "support/random.h"
#include "symmetry/transform.h"

/* Any of those that keep boxes of this size, each as likely as the next. */
Transform random_transform(Box box, Random *random);
/* The same, among those that do not transpose. */
Transform random_upright_transform(Box box, Random *random);

#endif
