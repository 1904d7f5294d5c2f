#include "text/bytes.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "support/error.h"

enum { LEAST_ROOM = 1024, GZIP_FIRST_BYTE = 0x1F, GZIP_WINDOW_BITS = 16 + MAX_WBITS };

typedef struct Gzip {
  z_stream stream;
  bool whole; /* a member has just ended */
  char packed[BYTES_CHUNK];
} Gzip;

/* A terminal or a pipe is read by lines, so that each is answered as it comes. */
static size_t read_stream(FILE *stream, char *place) {
  if (ftell(stream) >= 0)
    return fread(place, 1, BYTES_CHUNK, stream);
  size_t count = 0;
  for (int byte = 0; count < BYTES_CHUNK && byte != '\n' && (byte = getc(stream)) != EOF;)
    place[count++] = (char)byte;
  return count;
}

static minclue_status fetch(Bytes *bytes, char *place, size_t *count, int milliseconds,
                            minclue_error *error) {
  bool failed = false;
  *count = 0;
  if (bytes->text) {
    const size_t most = bytes->piece ? bytes->piece : BYTES_CHUNK;
    *count = bytes->length < most ? bytes->length : most;
    memcpy(place, bytes->text, *count);
    bytes->text += *count;
    bytes->length -= *count;
  } else if (bytes->stream) {
    *count = ferror(bytes->stream) ? 0 : read_stream(bytes->stream, place);
    failed = !*count && ferror(bytes->stream);
  } else {
    const int ready = poll(&(struct pollfd){bytes->descriptor, POLLIN, 0}, 1, milliseconds);
    const ssize_t result = ready > 0 ? read(bytes->descriptor, place, BYTES_CHUNK) : -1;
    if (!ready || (result < 0 && (errno == EINTR || errno == EAGAIN)))
      return MINCLUE_OK;
    failed = result < 0;
    *count = failed ? 0 : (size_t)result;
  }
  return failed   ? FAIL_SYSTEM(error, errno, "read", "the input")
         : *count ? MINCLUE_OK
                  : MINCLUE_END;
}

/* zlib's own calls of malloc would escape the tests of failed allocations. */
static void *allocate(void *context, unsigned count, unsigned size) {
  return (void)context, malloc((size_t)count * size);
}
static void release(void *context, void *block) { (void)context, free(block); }

static bool begin_gzip(Bytes *bytes, const char *packed, size_t count) {
  Gzip *gzip = bytes->gzip = calloc(1, sizeof *gzip);
  if (!gzip)
    return false;
  gzip->stream = (z_stream){.next_in = memcpy(gzip->packed, packed, count),
                            .avail_in = (unsigned)count,
                            .zalloc = allocate,
                            .zfree = release};
  return inflateInit2(&gzip->stream, GZIP_WINDOW_BITS) == Z_OK;
}

/* What precedes damage is passed on first: zlib then reports the damage again. */
static minclue_status unpack(Bytes *bytes, char *place, size_t most, size_t *count,
                             int milliseconds, minclue_error *error) {
  Gzip *gzip = bytes->gzip;
  z_stream *stream = &gzip->stream;
  for (;;) {
    if (gzip->whole && stream->avail_in) /* files may be joined */
      inflateReset(stream);
    stream->next_out = (uint8_t *)place;
    stream->avail_out = (unsigned)most;
    const int result = inflate(stream, Z_NO_FLUSH);
    gzip->whole = result == Z_STREAM_END;
    if ((*count = most - stream->avail_out))
      return MINCLUE_OK;
    if (result == Z_MEM_ERROR)
      return FAIL_MEMORY(error);
    if (result == Z_DATA_ERROR)
      return FAIL(error, MINCLUE_BAD_INPUT, "the gzip data is damaged: %s", stream->msg);
    if (stream->avail_in)
      continue;
    size_t packed;
    const minclue_status status = fetch(bytes, gzip->packed, &packed, milliseconds, error);
    if (status == MINCLUE_END && !gzip->whole)
      return FAIL(error, MINCLUE_BAD_INPUT, "the gzip data is cut off");
    if (!packed)
      return status;
    stream->next_in = (uint8_t *)gzip->packed;
    stream->avail_in = (unsigned)packed;
  }
}

size_t bytes_most(const Bytes *bytes) {
  const bool short_text = bytes->text && !bytes->gzip && bytes->length < BYTES_CHUNK - LEAST_ROOM;
  return short_text ? bytes->length + LEAST_ROOM : BYTES_CHUNK;
}

minclue_status bytes_read(Bytes *bytes, char *place, size_t *count, int milliseconds,
                          minclue_error *error) {
  const size_t most = bytes_most(bytes);
  if (bytes->begun && deadline_passed(bytes->deadline))
    return *count = 0, FAIL(error, MINCLUE_STOPPED, "stopped before all of it was read");
  if (!bytes->gzip) {
    const minclue_status status = fetch(bytes, place, count, milliseconds, error);
    const bool packed = *count && !bytes->begun && place[0] == GZIP_FIRST_BYTE &&
                        (*count == 1 || place[1] == '\x8B');
    bytes->begun |= *count > 0;
    if (!packed)
      return status;
    if (!begin_gzip(bytes, place, *count))
      return *count = 0, FAIL_MEMORY(error);
  }
  return unpack(bytes, place, most, count, milliseconds, error);
}

void bytes_release(Bytes *bytes) {
  if (bytes->gzip)
    inflateEnd(&bytes->gzip->stream);
  free(bytes->gzip);
}
