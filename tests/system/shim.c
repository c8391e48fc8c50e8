/* Preloaded into the service, this makes a PC look like a Raspberry Pi.
 *
 * System calls on the Pi's devices and files go to kernel.py, at the socket named in SHIM_KERNEL,
 * and all others to the C library. What the calls mean is left to kernel.py: this file only
 * carries them, and follows the pointers that some of them hold.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <linux/gpio.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <linux/kd.h>
#include <linux/spi/spidev.h>
#include <linux/vt.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum operation { OPEN, CLOSE, WRITE, IOCTL, TRANSFER, LIST, LINK, SMBUS, READ, WRITE_AT };
enum { MOST_DESCRIPTORS = 1024, MOST_WRITE_BYTES = 60000 };

struct call {
    uint32_t operation, handle, number; /* kernel.py's CALL; `sent` follows them */
    const void *sent;
    size_t sent_bytes;
    void *reply;
    size_t reply_bytes;
    int descriptor; /* one that came back with the reply, or -1 */
};

static const char *const PI_PATHS[] = {
    "/boot/",              "/dev/fb",             "/dev/gpiochip",       "/dev/i2c-",
    "/dev/input",          "/dev/spidev",         "/dev/tty",            "/proc/cpuinfo",
    "/proc/device-tree",   "/sys/class/graphics", "/sys/class/hwmon",    "/sys/class/pwm",
    "/sys/class/thermal",  "/sys/module/spidev",  "/proc/asound",        "/sys/class/drm",
    "/proc/cmdline",
};

static _Atomic uint32_t handles[MOST_DESCRIPTORS]; /* kernel.py's name for each, or 0 */
static _Atomic bool is_input[MOST_DESCRIPTORS];     /* others are read from a real file or pipe */
static pthread_mutex_t one_call_at_a_time = PTHREAD_MUTEX_INITIALIZER;
static int kernel = -1;
static pid_t owner;

/* Declares `real` as the C library's own function. ISO C has no cast for dlsym's result. */
#define FIND_REAL(name) \
    __typeof__(&name) real; \
    *(void **)&real = dlsym(RTLD_NEXT, #name)

static bool is_on_the_pi(const char *path) {
    for (size_t i = 0; i < sizeof PI_PATHS / sizeof *PI_PATHS; i++)
        if (strncmp(path, PI_PATHS[i], strlen(PI_PATHS[i])) == 0)
            return true;
    return false;
}

static uint32_t handle_of(int descriptor) {
    bool known = descriptor >= 0 && descriptor < MOST_DESCRIPTORS && handles[descriptor];
    /* A child closes what it inherited, which must not close it for the service. */
    return known && getpid() == owner ? handles[descriptor] : 0;
}

static void connect_to_kernel(void) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const char *path = getenv("SHIM_KERNEL");
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path ? path : "");
    kernel = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (connect(kernel, (struct sockaddr *)&address, sizeof address) < 0) {
        perror("shim: SHIM_KERNEL");
        abort();
    }
    owner = getpid();
}

static bool send_call(const struct call *call) {
    uint32_t head[] = {call->operation, call->handle, call->number};
    struct iovec parts[] = {{head, sizeof head}, {(void *)call->sent, call->sent_bytes}};
    struct msghdr message = {.msg_iov = parts, .msg_iovlen = 2};
    ssize_t sent;
    do
        sent = sendmsg(kernel, &message, MSG_NOSIGNAL);
    while (sent < 0 && errno == EINTR);
    return sent > 0;
}

/* Returns the call's result, which is a negated errno if it failed. */
static int32_t receive_reply(struct call *call) {
    int32_t result;
    _Alignas(struct cmsghdr) char passed[CMSG_SPACE(sizeof(int))];
    struct iovec parts[] = {{&result, sizeof result}, {call->reply, call->reply_bytes}};
    struct msghdr message = {
        .msg_iov = parts, .msg_iovlen = 2, .msg_control = passed, .msg_controllen = sizeof passed};
    ssize_t received;
    do
        received = recvmsg(kernel, &message, MSG_CMSG_CLOEXEC);
    while (received < 0 && errno == EINTR);
    if (received <= 0)
        return -EIO;
    if (CMSG_FIRSTHDR(&message))
        memcpy(&call->descriptor, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof(int));
    return result;
}

/* Returns as a system call does. With a descriptor, the result is its handle. */
static int ask(struct call *call) {
    call->descriptor = -1;
    pthread_mutex_lock(&one_call_at_a_time);
    if (kernel < 0)
        connect_to_kernel();
    int32_t result = send_call(call) ? receive_reply(call) : -EIO;
    pthread_mutex_unlock(&one_call_at_a_time);
    if (call->descriptor >= MOST_DESCRIPTORS)
        result = -EMFILE;
    else if (call->descriptor >= 0)
        handles[call->descriptor] = (uint32_t)result;
    if (result >= 0)
        return result;
    errno = -result;
    return -1;
}

static int open_anything(const char *path, int flags, va_list rest) {
    if (is_on_the_pi(path)) {
        struct call call = {
            .operation = OPEN, .number = (uint32_t)flags, .sent = path, .sent_bytes = strlen(path)};
        if (ask(&call) < 0)
            return -1;
        is_input[call.descriptor] = strstr(path, "/dev/input") == path;
        return call.descriptor;
    }
    bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    FIND_REAL(open64);
    return real(path, flags, has_mode ? va_arg(rest, mode_t) : 0);
}

#define DEFINE_OPEN(name) \
    int name(const char *path, int flags, ...) { \
        va_list rest; \
        va_start(rest, flags); \
        int descriptor = open_anything(path, flags, rest); \
        va_end(rest); \
        return descriptor; \
    }
DEFINE_OPEN(open)
DEFINE_OPEN(open64)

int close(int descriptor) {
    struct call call = {.operation = CLOSE, .handle = handle_of(descriptor)};
    if (call.handle) {
        handles[descriptor] = 0;
        is_input[descriptor] = false;
        ask(&call);
    }
    FIND_REAL(close);
    return real(descriptor);
}

ssize_t write(int descriptor, const void *data, size_t bytes) {
    struct call call = {
        .operation = WRITE, .handle = handle_of(descriptor), .sent = data, .sent_bytes = bytes};
    if (call.handle)
        return ask(&call);
    FIND_REAL(write);
    return real(descriptor, data, bytes);
}

ssize_t read(int descriptor, void *data, size_t bytes) {
    struct call call = {.operation = READ, .handle = handle_of(descriptor),
                        .number = (uint32_t)bytes, .reply = data, .reply_bytes = bytes};
    if (call.handle && is_input[descriptor])
        return ask(&call);
    FIND_REAL(read);
    return real(descriptor, data, bytes);
}

/* A long one is cut short, as any write may be. */
ssize_t pwrite64(int descriptor, const void *data, size_t bytes, off64_t offset) {
    struct call call = {
        .operation = WRITE_AT, .handle = handle_of(descriptor), .number = (uint32_t)offset,
        .sent = data, .sent_bytes = bytes < MOST_WRITE_BYTES ? bytes : MOST_WRITE_BYTES};
    if (call.handle)
        return ask(&call);
    FIND_REAL(pwrite64);
    return real(descriptor, data, bytes, offset);
}

DIR *opendir(const char *path) {
    if (is_on_the_pi(path) || strcmp(path, "/dev") == 0) {
        struct call call = {.operation = LIST, .sent = path, .sent_bytes = strlen(path)};
        return ask(&call) < 0 ? NULL : fdopendir(call.descriptor);
    }
    FIND_REAL(opendir);
    return real(path);
}

ssize_t readlink(const char *restrict path, char *restrict target, size_t bytes) {
    if (is_on_the_pi(path)) {
        struct call call = {.operation = LINK, .sent = path, .sent_bytes = strlen(path),
                            .reply = target, .reply_bytes = bytes};
        return ask(&call);
    }
    FIND_REAL(readlink);
    return real(path, target, bytes);
}

static int spi_transfer(uint32_t handle, const struct spi_ioc_transfer *transfer) {
    struct call call = {
        .operation = TRANSFER, .handle = handle, .number = transfer->speed_hz,
        .sent = (const void *)(uintptr_t)transfer->tx_buf, .sent_bytes = transfer->len,
        .reply = (void *)(uintptr_t)transfer->rx_buf,
        .reply_bytes = transfer->rx_buf ? transfer->len : 0};
    return ask(&call);
}

static int smbus_transfer(uint32_t handle, const struct i2c_smbus_ioctl_data *transfer) {
    struct call call = {
        .operation = SMBUS, .handle = handle,
        .number = transfer->size << 16 | (uint32_t)transfer->read_write << 8 | transfer->command,
        .sent = transfer->data, .sent_bytes = sizeof *transfer->data,
        .reply = transfer->data, .reply_bytes = sizeof *transfer->data};
    return ask(&call);
}

/* Some requests are older than the size in a request's number. */
static size_t bytes_of(uint32_t request) {
    switch (request) {
    case I2C_FUNCS:
        return sizeof(long);
    case FBIOGET_VSCREENINFO:
    case FBIOPUT_VSCREENINFO:
        return sizeof(struct fb_var_screeninfo);
    case FBIOGET_FSCREENINFO:
        return sizeof(struct fb_fix_screeninfo);
    case KDGETMODE:
        return sizeof(int);
    case VT_GETSTATE:
        return sizeof(struct vt_stat);
    default:
        return _IOC_SIZE(request);
    }
}

static int plain_ioctl(uint32_t handle, uint32_t request, void *argument) {
    bool by_value = request == I2C_SLAVE || request == FBIOBLANK || request == KDSETMODE ||
                    request == KDSKBMODE || request == VT_ACTIVATE;
    size_t bytes = by_value ? sizeof(long) : bytes_of(request);
    void *data = by_value ? &argument : argument;
    struct call call = {.operation = IOCTL, .handle = handle, .number = request,
                        .sent = data, .sent_bytes = bytes, .reply = data, .reply_bytes = bytes};
    if (ask(&call) < 0)
        return -1;
    if (request == GPIO_V2_GET_LINE_IOCTL)
        ((struct gpio_v2_line_request *)argument)->fd = call.descriptor;
    return 0;
}

int ioctl(int descriptor, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    uint32_t handle = handle_of(descriptor);
    if (!handle || request == FIOCLEX) {
        FIND_REAL(ioctl);
        return real(descriptor, request, argument);
    }
    switch ((uint32_t)request) {
    case SPI_IOC_MESSAGE(1):
        return spi_transfer(handle, argument);
    case I2C_SMBUS:
        return smbus_transfer(handle, argument);
    default:
        return plain_ioctl(handle, (uint32_t)request, argument);
    }
}
