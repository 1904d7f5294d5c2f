/* The only file that knows all the oracles. */
#include "oracle/oracle.h"

#include "oracle/classic/classic_oracle.h"
#include "oracle/sat/sat_oracle.h"
#include "support/options.h"

Oracle *oracle_new(const Rules *rules, const minclue_options *options) {
  options = options_or_defaults(options);
  if (rules->traits.classic && options->engine != MINCLUE_ENGINE_SAT)
    return classic_oracle_new(rules, options->simd);
  return sat_oracle_new(rules);
}
