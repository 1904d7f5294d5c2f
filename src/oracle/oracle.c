#include "oracle/oracle.h"

#include "oracle/classic/classic_oracle.h"
#include "oracle/sat/sat_oracle.h"
#include "support/options.h"

Oracle *oracle_new(Shape shape, const minclue_options *options) {
  options = options_or_defaults(options);
  if (shape_is_classic(shape) && options->engine != MINCLUE_ENGINE_SAT)
    return classic_oracle_new(options->simd);
  return sat_oracle_new(shape);
}
