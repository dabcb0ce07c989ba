#include <locale.h>
#include <signal.h>

#include "cli/dispatch.h"
#include "cli/output.h"

int main(int argc, char *argv[])
{
    /* Only the character set follows the locale. Numbers and messages never do. */
    setlocale(LC_CTYPE, "");
    /* Exceeding RLIMIT_FSIZE then fails the write instead of killing the process. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)output_finish(dispatch_command(argc, argv));
}
