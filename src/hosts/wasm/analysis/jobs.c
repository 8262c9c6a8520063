// The coach's thread, which runs the jobs that the page's module makes.
#include "analysis/job_runner.h"
#include "hosts/wasm/export.h"

#include <string.h>

JobRunner *EXPORT(runner_new)(void) {
    return calloc(1, sizeof(JobRunner));
}

// False if memory runs out.
bool EXPORT(runner_begin)(JobRunner *runner, const uint8_t *job, size_t count) {
    Job *copy = malloc(count);
    if (copy != NULL) {
        memcpy(copy, job, count);
        job_runner_begin(runner, copy);
    }
    return copy != NULL;
}

// Null if the job has failed. The answer lasts until the next call.
const Answer *EXPORT(runner_next)(JobRunner *runner) {
    return job_runner_next(runner);
}

size_t EXPORT(answer_size)(const Answer *answer) {
    return answer->size;
}

bool EXPORT(answer_is_last)(const Answer *answer) {
    return answer->is_last;
}
