/* Asks the simulated screen, console and touch panel with the kernel's own headers.
 *
 * The simulator and the driver each spell those layouts out by hand. This shows that the
 * simulator, by which the driver is tested, has them right.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/fb.h>
#include <linux/input.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#define MUST(call) ((call) < 0 ? perror(#call), exit(1) : (void)0)
#define HAS(bits, bit) ((bits)[(bit) / 8] >> (bit) % 8 & 1)

static void console(void) {
    int terminal = open("/dev/tty", O_RDWR), mode;
    unsigned device;
    struct vt_stat state;
    MUST(ioctl(terminal, TIOCGDEV, &device));
    MUST(ioctl(terminal, KDSETMODE, KD_GRAPHICS));
    MUST(ioctl(terminal, KDSKBMODE, K_OFF));
    MUST(ioctl(terminal, KDSKBMODE, K_UNICODE));
    MUST(ioctl(terminal, VT_ACTIVATE, minor(device)));
    MUST(ioctl(terminal, KDGETMODE, &mode));
    MUST(ioctl(terminal, VT_GETSTATE, &state));
    printf("tty%u, graphics %d\n", state.v_active, mode == KD_GRAPHICS);
}

static void screen(void) {
    int screen = open("/dev/fb0", O_RDWR);
    struct fb_var_screeninfo it;
    struct fb_fix_screeninfo fixed;
    MUST(ioctl(screen, FBIOGET_VSCREENINFO, &it));
    MUST(ioctl(screen, FBIOGET_FSCREENINFO, &fixed));
    printf("%s %ux%u, %u bits, %u bytes a row, %u in all\n", fixed.id, it.xres, it.yres,
           it.bits_per_pixel, fixed.line_length, fixed.smem_len);
    printf("red %u/%u, green %u/%u, blue %u/%u\n", it.red.length, it.red.offset, it.green.length,
           it.green.offset, it.blue.length, it.blue.offset);
    it.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    MUST(ioctl(screen, FBIOPUT_VSCREENINFO, &it));
    MUST(ioctl(screen, FBIOBLANK, FB_BLANK_UNBLANK));
}

static void touch(void) {
    int panel = open("/dev/input/event2", O_RDONLY | O_NONBLOCK);
    char name[64];
    unsigned char properties[8], axes[8], keys[KEY_CNT / 8];
    struct input_absinfo x;
    int slots[3] = {ABS_MT_POSITION_Y};
    struct input_event event;
    MUST(ioctl(panel, EVIOCGNAME(sizeof name), name));
    MUST(ioctl(panel, EVIOCGPROP(sizeof properties), properties));
    MUST(ioctl(panel, EVIOCGBIT(EV_ABS, sizeof axes), axes));
    printf("%s, direct %d, slots %d\n", name, HAS(properties, INPUT_PROP_DIRECT),
           HAS(axes, ABS_MT_SLOT) && HAS(axes, ABS_MT_TRACKING_ID));
    fflush(stdout);
    while (read(panel, &event, sizeof event) < 0 || event.code != BTN_TOUCH)
        usleep(1000);
    MUST(ioctl(panel, EVIOCGKEY(sizeof keys), keys));
    MUST(ioctl(panel, EVIOCGABS(ABS_MT_POSITION_X), &x));
    MUST(ioctl(panel, EVIOCGMTSLOTS(sizeof slots), slots));
    printf("key %d, down %d, x %d of %d, y %d\n", event.type == EV_KEY && event.value == 1,
           HAS(keys, BTN_TOUCH), x.value, x.maximum, slots[1]);
}

int main(void) {
    console();
    screen();
    touch();
}
