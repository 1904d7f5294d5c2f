/* Which oracle serves these rules and options. */
#include "oracle/classic/classic_oracle.h"
#include "oracle/general/general_oracle.h"
#include "oracle/sat/sat_oracle.h"
#include "support/options.h"

Oracle *oracle_new(const Rules *rules, const minclue_options *options) {
  options = options_or_defaults(options);
  if (options->engine == MINCLUE_ENGINE_SAT)
    return sat_oracle_new(rules);
  return rules->traits.classic ? classic_oracle_new(rules, options->simd)
                               : general_oracle_new(rules, options->simd);
}
