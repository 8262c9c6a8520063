#include "hosts/cli/batch.h"

#include "hosts/cli/interrupt.h"
#include "hosts/cli/output.h"

#include <pthread.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    SLOTS_A_THREAD = 64, // how far the threads may run ahead of a slow job
    STACK_BYTES = 8 << 20,
    TICK_NS = 100 * 1000 * 1000,
    SECOND_NS = 1000 * 1000 * 1000,
};

// Job i writes to slot i % slot_count. The lock guards all but the results themselves.
typedef struct {
    const Batch *batch;
    pthread_mutex_t lock;
    pthread_cond_t slot_freed;
    pthread_cond_t slot_filled;
    int64_t slot_count;
    unsigned char *results;
    bool *filled;
    int64_t limit; // no job from here on is begun
    int64_t begun;
    int64_t finished;
    int64_t taken;
} Pool;

int batch_default_threads(void) {
    return max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

static void *result_of_job(const Pool *pool, int64_t index) {
    return pool->results + (size_t)(index % pool->slot_count) * pool->batch->result_bytes;
}

static void *do_jobs(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (pool->begun < pool->limit) {
        if (pool->begun - pool->taken == pool->slot_count) {
            pthread_cond_wait(&pool->slot_freed, &pool->lock);
            continue;
        }
        int64_t index = pool->begun++;
        pthread_mutex_unlock(&pool->lock);
        void *result = memset(result_of_job(pool, index), 0, pool->batch->result_bytes);
        pool->batch->work(pool->batch->context, index, result);
        pthread_mutex_lock(&pool->lock);
        pool->filled[index % pool->slot_count] = true;
        pool->finished++;
        pthread_cond_signal(&pool->slot_filled);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void wait_for_a_tick(Pool *pool) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NS) / SECOND_NS;
    until.tv_nsec = (until.tv_nsec + TICK_NS) % SECOND_NS;
    pthread_cond_timedwait(&pool->slot_filled, &pool->lock, &until);
}

static bool take_results(Pool *pool) {
    const Batch *batch = pool->batch;
    bool ok = true;
    pthread_mutex_lock(&pool->lock);
    while (pool->taken < pool->limit) {
        bool *filled = &pool->filled[pool->taken % pool->slot_count];
        if (!*filled) {
            if (batch->tick != NULL) {
                batch->tick(batch->context, pool->finished);
            }
            wait_for_a_tick(pool);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        ok &= batch->take(batch->context, pool->taken, result_of_job(pool, pool->taken));
        pthread_mutex_lock(&pool->lock);
        *filled = false;
        pool->taken++;
        pool->limit = ok ? pool->limit : pool->begun;
        pthread_cond_broadcast(&pool->slot_freed);
    }
    pthread_mutex_unlock(&pool->lock);
    return ok;
}

// Makes do with fewer threads if the system refuses some. Returns how many started.
static int start_threads(Pool *pool, pthread_t *threads, int wanted) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    // Only the calling thread meets these, so that it can put them off while it writes a file.
    Interrupts interrupts = interrupts_hold();
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], &attributes, do_jobs, pool) == 0) {
        started++;
    }
    interrupts_release(&interrupts);
    pthread_attr_destroy(&attributes);
    return started;
}

bool batch_run(const Batch *batch) {
    int wanted = batch->count < batch->threads ? max_int((int)batch->count, 1) : batch->threads;
    size_t slot_count = (size_t)wanted * SLOTS_A_THREAD;
    Pool pool = {
        .batch = batch,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .slot_freed = PTHREAD_COND_INITIALIZER,
        .slot_filled = PTHREAD_COND_INITIALIZER,
        .slot_count = (int64_t)slot_count,
        .results = calloc(slot_count, batch->result_bytes),
        .filled = calloc(slot_count, sizeof(bool)),
        .limit = batch->count,
    };
    pthread_t *threads = calloc((size_t)wanted, sizeof(pthread_t));
    bool has_memory = pool.results != NULL && pool.filled != NULL && threads != NULL;
    int started = has_memory ? start_threads(&pool, threads, wanted) : 0;
    if (started == 0) {
        complain("cannot start a thread");
    }
    bool ok = started > 0 && take_results(&pool);
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    free(threads);
    free(pool.filled);
    free(pool.results);
    return ok;
}
