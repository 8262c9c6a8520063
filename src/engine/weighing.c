#include "engine/weighing.h"

void paired_gaps_add(PairedGaps *gaps, int gap) {
    gaps->count++;
    gaps->sum += gap;
    gaps->sum_of_squares += (int64_t)gap * gap;
}

int paired_gaps_mean(const PairedGaps *gaps) {
    return (int)(gaps->sum / max_int(gaps->count, 1));
}

int paired_gaps_noise(const PairedGaps *gaps) {
    int64_t count = gaps->count;
    if (count < 2) {
        return FULL_WORTH;
    }
    int64_t spread = gaps->sum_of_squares * count - gaps->sum * gaps->sum;
    int64_t variance_of_mean = spread / (count * count * (count - 1));
    int noise = 0;
    while ((int64_t)noise * noise < variance_of_mean) {
        noise++;
    }
    return noise;
}
