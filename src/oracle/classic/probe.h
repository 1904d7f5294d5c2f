/* The probe solver's answers about a single position, in a copy for each vector width. */
#ifndef MINCLUE_ORACLE_CLASSIC_PROBE_H
#define MINCLUE_ORACLE_CLASSIC_PROBE_H

#include "oracle/classic/band.h"
#include "oracle/oracle.h"
#include "support/processor.h"

/* `to` becomes `from` with the literals placed and propagated. False if it has no solution. */
typedef bool BandsAssume(Bands *to, const Bands *from, const Literal *literals, int count);
typedef void BandsCandidates(const Bands *bands, uint32_t *digits);
/* PROBE_STOPPED when it has guessed wrong `budget` times. */
typedef Probe BandsProbe(const Bands *bands, const Question *question, int budget, uint8_t *first,
                         uint8_t *second);

SIMD_DECLARE(BandsAssume, bands_assume);
SIMD_DECLARE(BandsCandidates, bands_candidates);
SIMD_DECLARE(BandsProbe, bands_probe);

#endif
