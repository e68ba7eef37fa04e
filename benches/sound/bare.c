// The baseline: a writer with the console's buffer, and no pipe or mixer. Each byte on its input starts a short note.

#include <alsa/asoundlib.h>
#include <fcntl.h>
#include <sched.h>

enum { PERIOD_FRAMES = 192, BUFFER_US = 16000, NOTE_PERIODS = 10 };

int main(void) {
    snd_pcm_t *card;
    if (snd_pcm_open(&card, "hw:Loopback,0", SND_PCM_STREAM_PLAYBACK, 0) < 0 ||
        snd_pcm_set_params(card, SND_PCM_FORMAT_S16_LE, SND_PCM_ACCESS_RW_INTERLEAVED, 2, 48000, 0, BUFFER_US) < 0) {
        return 1;
    }
    sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 1});
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    for (int periods_left = 0;; periods_left -= periods_left > 0) {
        snd_pcm_wait(card, -1);
        char press;
        ssize_t count = read(STDIN_FILENO, &press, 1);
        if (count == 0) {
            return 0;
        }
        periods_left = count > 0 ? NOTE_PERIODS : periods_left;
        short samples[2 * PERIOD_FRAMES];
        for (int place = 0; place < 2 * PERIOD_FRAMES; place++) {
            samples[place] = periods_left == 0 ? 0 : place < PERIOD_FRAMES ? 5000 : -5000;
        }
        if (snd_pcm_writei(card, samples, PERIOD_FRAMES) < 0) {
            snd_pcm_prepare(card);
        }
    }
}
