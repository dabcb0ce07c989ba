#include "cli/check_options.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/output.h"
#include "grader/rubric.h"

constexpr int DEFAULT_SEED = 1;
constexpr int DEFAULT_TIMEOUT_SECONDS = 10;
constexpr int MAX_TIMEOUT_SECONDS = 86400;
constexpr int MIN_MEMORY_LIMIT_MIB = 128;
constexpr int MAX_MEMORY_LIMIT_MIB = 1 << 20;

static struct {
    struct number_option seed;
    double timeout;
    bool exact;
    const char *rubric;
    const char *mars;
    const char *build;
    const char *run;
    struct sandbox_policy policy;
    struct number_option memory_limit;
} option_values = {.timeout = DEFAULT_TIMEOUT_SECONDS};

static bool parse_timeout(const char *text, void *target, struct error *error)
{
    double *timeout = target;
    char *end;
    *timeout = strtod(text, &end);
    return (*end == '\0' && *timeout > 0 && *timeout <= MAX_TIMEOUT_SECONDS) ||
           FAIL(error, "--timeout cannot be \"%.40s\"; expected seconds, above 0 and up to %d",
                text, MAX_TIMEOUT_SECONDS);
}

static bool parse_allowed_path(const char *text, void *target, struct error *error)
{
    if (access(text, F_OK) != 0)
        return FAIL(error, "--allow cannot be \"%.200s\": %s", text, strerror(errno));
    string_list_append(target, "%s", text);
    return true;
}

static bool parse_user(const char *text, void *target, struct error *error)
{
    struct sandbox_policy *policy = target;
    const struct passwd *user = getpwnam(text);
    if (user == nullptr)
        return FAIL(error, "--user cannot be \"%.40s\"; expected the name of an account", text);
    policy->changes_user = true;
    policy->user_id = user->pw_uid;
    policy->group_id = user->pw_gid;
    return geteuid() == 0 || FAIL(error, "--user needs Foresight to run as root");
}

static void list_rubrics(struct buffer *out)
{
    option_append_help_entry(out, rubric_names[RUBRIC_DEFAULT], "the usual weights");
    option_append_help_entry(out, rubric_names[RUBRIC_ASSIGNMENT],
                             "also marks validation and prompt, or documentation");
}

const struct option_spec check_options[] = {
    {.name = "rubric",
     .value = "NAME|FILE",
     .help = "the weight of each point",
     .text = &option_values.rubric,
     .list_names = list_rubrics},
    {.name = "build",
     .value = "COMMAND",
     .help = "with --run: shell code that builds each submission",
     .text = &option_values.build},
    {.name = "run",
     .value = "COMMAND",
     .help = "shell code that runs it, for any other language",
     .text = &option_values.run},
    {.name = "mars",
     .value = "JAR",
     .help = "run MIPS under MARS, and not spim (or set MARS_JAR)",
     .text = &option_values.mars},
    {.name = "seed",
     .value = "N|WORD",
     .help = "the same seed always gives the same tests (default 1)",
     .read = option_parse_seed,
     .target = &option_values.seed},
    {.name = "timeout",
     .value = "SECONDS",
     .help = "the time limit for each run (default 10)",
     .read = parse_timeout,
     .target = &option_values.timeout},
    {.name = "exact", .help = "require byte-identical output", .flag = &option_values.exact},
    {.name = "memory",
     .value = "MIB",
     .help = "the memory limit for each run (default 1024)",
     .number = &option_values.memory_limit,
     .low = MIN_MEMORY_LIMIT_MIB,
     .high = MAX_MEMORY_LIMIT_MIB},
    {.name = "allow",
     .value = "PATH",
     .help = "let programs read this too; may be repeated",
     .read = parse_allowed_path,
     .target = &option_values.policy.allowed_paths},
    {.name = "user",
     .value = "NAME",
     .help = "as root, run programs under this account",
     .read = parse_user,
     .target = &option_values.policy},
    {.name = "no-sandbox",
     .help = "let programs do whatever you can",
     .flag = &option_values.policy.is_disabled},
    {},
};

void check_options_list_assignments(struct buffer *out)
{
    for (size_t i = 0; assignments[i] != nullptr; i++)
        option_append_help_entry(out, assignments[i]->name, assignments[i]->summary);
}

void check_options_disable_sandbox(void)
{
    option_values.policy.is_disabled = true;
}

/* MARS runs in a temporary directory, so it needs an absolute path. */
static bool find_mars(struct check_settings *settings, struct error *error)
{
    static char *absolute_path; /* never freed */
    const char *jar = option_values.mars != nullptr ? option_values.mars : getenv("MARS_JAR");
    if (jar == nullptr || (option_values.mars == nullptr && *jar == '\0'))
        return true;
    absolute_path = realpath(jar, nullptr);
    settings->mars_jar_path = absolute_path;
    return settings->mars_jar_path != nullptr ||
           FAIL_IN(error, jar, "%s names this as MARS, but: %s",
                   option_values.mars != nullptr ? "--mars" : "MARS_JAR", strerror(errno));
}

/* The policy and the toolchain are never freed. */
static bool prepare_sandbox(struct check_settings *settings, struct error *error)
{
    struct error sandbox_error;
    option_values.policy.memory_limit_mib =
        (unsigned)option_get_or_default(option_values.memory_limit, DEFAULT_MEMORY_LIMIT_MIB);
    if (!sandbox_policy_prepare(&option_values.policy, &sandbox_error))
        return FAIL(error,
                    "the sandbox is not available: %s. With --no-sandbox, programs run without it "
                    "and can do whatever you can.",
                    sandbox_error.cause);
    settings->sandbox_policy = &option_values.policy;
    settings->toolchain = toolchain_create();
    return true;
}

bool check_options_build_settings(struct check_settings *settings, const char *command_name,
                                  const char *assignment_name)
{
    *settings =
        (struct check_settings){.seed = option_get_or_default(option_values.seed, DEFAULT_SEED),
                                .timeout_seconds = option_values.timeout,
                                .requires_exact_output = option_values.exact,
                                .rubric_path = option_values.rubric,
                                .build_command = option_values.build,
                                .run_command = option_values.run};
    struct error error;
    if (!assignment_find(assignment_name, &settings->assignment, &error)) {
        command_report_usage_error(command_name, "%s", error.cause);
        return false;
    }
    if (option_values.build != nullptr && option_values.run == nullptr) {
        command_report_usage_error(command_name, "--build goes with --run");
        return false;
    }
    const bool ok = find_mars(settings, &error) &&
                    (option_values.rubric == nullptr ||
                     rubric_load(&settings->rubric, settings->assignment->item_specs,
                                 option_values.rubric, &error)) &&
                    prepare_sandbox(settings, &error);
    if (!ok)
        output_report_error(&error);
    return ok;
}
