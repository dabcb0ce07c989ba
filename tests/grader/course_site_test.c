/* From a mock of each course site's download to the gradebook and the sheet to upload. */
#include <stdio.h>

#include "grader/course/site_names.h"
#include "support/runner.h"
#include "support/shell.h"

/* "add NAME SOURCE" copies a program into the directory "d", and "pack" makes d.zip of that. */
#define SETUP                                                                                      \
    "RIGHT=$SOURCE/tests/submissions/class/right.py; "                                             \
    "WRONG=$SOURCE/tests/submissions/class/bust-loses.py; "                                        \
    "add() { mkdir -p \"d/$(dirname \"$1\")\" && cp \"$2\" \"d/$1\"; }; "                          \
    "pack() { (cd d && LC_ALL=C.UTF-8 bsdtar -a -cf ../d.zip -- *); }; set -e; "
#define GRADE "foresight grade blackjack d.zip --out marks"

/* The student, the status, the score, the id, the lateness and the source. */
static const char *read_rows(void)
{
    return shell_run_ok("tail -n +2 marks/gradebook.csv | cut -d, -f1-3,12- | LC_ALL=C sort");
}

START_TEST(canvas_download_fills_the_grade_sheet)
{
    write_file("sheet.csv", "Student,ID,SIS User ID,Section,Quiz (7),Lab 1 (8),Final Score\r\n"
                            "    Points Possible,,,,5.00,20.00,(read only)\r\n"
                            "\"Right, A\",11,0011,\"1\n2\",4.00,,x\r\n"
                            "\"Right, A\",12,0012,1,,\"3.00\",\r\n"
                            "\"Text, Only\",13,0013,1,,EX,\r\n"
                            "\"No, Show\",19,0019,1,,,\r\n");
    const char *summary = shell_run_ok(
        SETUP "add righta_11_500_hw_2027_11_15_x-2.py $RIGHT; add righta_11_501_README.txt $RIGHT; "
              "add righta_LATE_12_502_main.py $RIGHT; add righta_LATE_12_503_main-1.py $WRONG; "
              "add textonly_13_text.html $RIGHT; add notes.txt $RIGHT; cp $RIGHT main.py; "
              "bsdtar -a -cf d/zippedb_14_504_lab.zip main.py; pack; " GRADE
              " --roster sheet.csv --column 'lab 1'");
    ASSERT_CONTAINS(summary, "Canvas.\n4 submissions");
    ASSERT_CONTAINS(summary, "notes.txt: its name is not");
    ASSERT_CONTAINS(summary, "righta_LATE_12_502_main.py: replaced by a later upload");
    ASSERT_CONTAINS(summary, "with no submission:\n   No, Show, 19\n");
    ASSERT_CONTAINS(summary, "not in the sheet:\n   zippedb, 14\n");
    ck_assert_str_eq(read_rows(), "righta (11),pass,100,11,,hw_2027_11_15_x.py\n"
                                  "righta (12),fail,80.43,12,yes,main.py\n"
                                  "textonly,not-graded,,13,,\n"
                                  "zippedb,pass,100,14,,main.py\n");
    shell_run_ok(
        "sed 's/4.00,,x/4.00,20,x/; s/\"3.00\"/\"16.09\"/' sheet.csv | cmp - marks/upload.csv");
    ASSERT_CONTAINS(shell_run(GRADE " --roster sheet.csv").err,
                    "one of \"Quiz (7)\", \"Lab 1 (8)\"");
    ASSERT_CONTAINS(shell_run(GRADE " --roster marks/upload.csv --column quiz").err,
                    "both the grade sheet");
    ASSERT_CONTAINS(shell_run_ok(GRADE), "out of date without --roster:\n   upload.csv");
}

START_TEST(canvas_keeps_a_mentioned_name_and_an_excused_cell)
{
    write_file("sheet.csv", "Student,ID,Lab (8)\nPoints Possible,,20\nA,1,EX\nB,2,5\nC,3,\n");
    write_file("other.csv", "Username,Lab [Total Pts: 5 Score] |1\n1,\n");
    write_file("script", "python3 lab-3.py\n");
    const char *summary = shell_run_ok(SETUP "add a_1_10_lab-3.py $RIGHT; add a_1_11_run script; "
                                             "add b_2_12_lab-3.py $RIGHT; add b_2_13_run script; "
                                             "echo false >fails; add c_3_14_run fails; pack; " GRADE
                                             " --run 'sh run' --roster sheet.csv");
    ASSERT_CONTAINS(summary, "which is replaced:\n   b, 2: 5 becomes 20\n");
    ASSERT_CONTAINS(summary, "a, 1: excused or locked\n   c, 3: not-graded\n");
    ASSERT_CONTAINS(summary, "c: under --run it failed or printed nothing");
    ck_assert_str_eq(read_rows(), "a,pass,100,1,,./\nb,pass,100,2,,./\nc,not-graded,,3,,run\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/upload.csv"), "A,1,EX\nB,2,20\nC,3,\n");
    ASSERT_CONTAINS(shell_run(GRADE " --roster other.csv").err, "but the download is from Canvas");
}

/* Student a has a helper, b has an earlier helper, and c has uploaded a program twice. */
START_TEST(canvas_distinguishes_a_helper_from_a_later_upload)
{
    write_file("main", "int solve(void);\nint main(void) { return solve(); }\n");
    shell_run_ok(SETUP "C=$SOURCE/tests/bench/contestant.c; "
                       "sed 's/int main(/int solve(/' $C >helper; "
                       "add a_1_10_bj.c main; add a_1_11_bj-2.c helper; "
                       "add b_2_12_bj-2.c helper; add b_2_13_bj.c main; "
                       "add c_3_14_bj.c main; add c_3_15_bj-2.c $C; pack; " GRADE
                       " | grep 'c_3_14_bj.c: replaced'");
    ck_assert_str_eq(read_rows(), "a,pass,100,1,,bj.c\nb,pass,100,2,,bj.c\nc,pass,100,3,,bj.c\n");
}

START_TEST(moodle_download_fills_the_grade_sheet)
{
    write_file("sheet.csv",
               "\xef\xbb\xbfIdentifier;Full name;Grade;Maximum Grade;Last modified (grade)\n"
               "Participant 7;Bust Loses;;10,00;-\nParticipant 8;Rīght;;10,00;-");
    shell_run_ok(SETUP "add 'Bust Loses_7_assignsubmission_file/src/a.py' $WRONG; "
                       "add 'Bust Loses_7_assignsubmission_onlinetext/onlinetext.html' $RIGHT; "
                       "add 'Rīght_8_assignsubmission_file_/b.py' $RIGHT; "
                       "add 'Flat_9_assignsubmission_file_c_1.py' $RIGHT; pack; " GRADE
                       " --roster sheet.csv");
    ck_assert_str_eq(read_rows(), "Bust Loses,fail,80.43,7,,src/a.py\nFlat,pass,100,9,,c_1.py\n"
                                  "Rīght,pass,100,8,,b.py\n");
    shell_run_ok("sed 's/Loses;/&8,04/; s/ght;/&10/' sheet.csv | cmp - marks/upload.csv");
}

START_TEST(blackboard_download_fills_the_grade_sheet)
{
    write_file("sheet.csv", "\"Last Name\",\"Username\",\"Total [Total Pts: up to 50 Score] |1\","
                            "\"Lab_1 [Total Pts: 1,000 Score] "
                            "|2\"\n\"Twice\",\"t_w\",\"\",\"\"\n\"Once\",\"once\",\"\"\n");
    write_file("receipt", "Name: Tried Twice (t_w)\r\nAssignment: Lab_1\r\n");
    const char *summary = shell_run_ok(
        SETUP "A=Lab_1_t_w_attempt_2027-01-05-09-00-00 B=Lab_1_t_w_attempt_2027-01-06-08-00-00; "
              "add $A.txt receipt; add ${A}_old.py $RIGHT; add $B.txt receipt; add "
              "${B}_2027-01-06.py $WRONG; "
              "add Lab_1_once_attempt_2027-01-05-10-00-00_a.py $RIGHT; pack; " GRADE
              " --roster sheet.csv");
    ASSERT_CONTAINS(summary, "_old.py: an earlier attempt");
    ck_assert_str_eq(read_rows(),
                     "Tried Twice,fail,80.43,t_w,,2027-01-06.py\nonce,pass,100,once,,a.py\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/upload.csv"), "\"t_w\",\"\",\"804.3");
    ASSERT_CONTAINS(shell_run_ok("cat marks/upload.csv"), "\"once\",\"\",1000\n");
}

static const char *const utf16_encodings[] = {"UTF-16LE", "UTF-16BE"};

START_TEST(blackboard_utf16_sheet_keeps_its_encoding_and_delimiter)
{
    write_file("sheet.csv", "\xef\xbb\xbf\"Last Name\"\t\"Username\"\t"
                            "\"Lab [Total Pts: 20 Score] |2\"\n\"Zoë, 𠮷\"\t\"zoe\"\t\"\"\n");
    ASSERT_CONTAINS(
        shell_run_ok(SETUP "encode() { iconv -f UTF-8 -t %s; }; encode <sheet.csv >sheet.xls; "
                           "sed 's/\"\"/\"16.09\"/' sheet.csv | encode >expected; "
                           "add zoe.py $WRONG; pack; " GRADE " --roster sheet.xls; "
                           "cmp expected marks/upload.xls",
                     utf16_encodings[_i]),
        "upload.xls is for Blackboard, with 1 score");
    ASSERT_CONTAINS(shell_run_ok("tr '\\t' , <sheet.csv >commas; " GRADE " --roster commas"),
                    "out of date:\n   upload.xls");
    ASSERT_CONTAINS(shell_run("head -c 21 sheet.xls >truncated; " GRADE " --roster truncated").err,
                    "truncated: it is not valid UTF-16");
}

START_TEST(blackboard_percentage_column_gets_a_percentage)
{
    write_file("sheet.csv", "Username,Lab [Total Pts: 20 Percentage] |2\na,100.00%\nb,50.00%\n");
    ASSERT_CONTAINS(
        shell_run_ok(SETUP "add a.py $RIGHT; add b.py $WRONG; pack; " GRADE " --roster sheet.csv"),
        "which is replaced:\n   b: 50.00% becomes 80.43\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/upload.csv"), "\na,100\nb,80.43\n");
}

START_TEST(gradescope_group_has_a_row_for_each_member)
{
    write_file("metadata",
               "---\nsubmission_5:\n  :submitters:\n  - :name: 'Pair O''ne'\n    :sid: '01'\n"
               "  - :sid: 2\n    :name: ../two\n  :history:\n  - :submitters:\n    - :name: Old\n"
               "submission_55:\n  :submitters:\n  - :name: Alone\n    :sid:\n");
    shell_run_ok(SETUP
                 "E=assignment_1_export; add $E/submission_metadata.yml metadata; "
                 "add $E/submission_5/a.py $RIGHT; add $E/submission_55/b.py $WRONG; pack; " GRADE);
    ck_assert_str_eq(
        read_rows(),
        "Alone,fail,80.43,,,b.py\nPair O'ne,pass,100,01,,a.py\n_.._two,pass,100,2,,a.py\n");
}

START_TEST(classroom_archive_and_directory_give_the_same_output)
{
    shell_run_ok(SETUP
                 "add lab-1-submissions/lab-1-right-user/a.py $RIGHT; pack; " GRADE "; "
                 "foresight grade blackjack d/lab-1-submissions/ --out other; diff -r marks other");
    ck_assert_str_eq(read_rows(), "right-user,pass,100,right-user,,a.py\n");
}

START_TEST(plain_directory_keeps_dated_names_and_scores_no_helper)
{
    write_file("helper", "def total(cards):\n    return sum(cards)\n");
    ASSERT_CONTAINS(
        shell_run_ok(
            SETUP
            "add a_2027_11_15_x.py $RIGHT; add b_2027_11_16_x.py $RIGHT; "
            "add cards.py helper; add cards.h helper; foresight grade blackjack d --out marks"),
        "cards.h: a header file");
    ck_assert_str_eq(read_rows(),
                     "a_2027_11_15_x,pass,100,,,a_2027_11_15_x.py\n"
                     "b_2027_11_16_x,pass,100,,,b_2027_11_16_x.py\ncards,not-graded,,,,\n");
}

START_TEST(plain_directory_extracts_a_large_archive_beside_other_files)
{
    shell_run_ok(SETUP "cp $RIGHT a.py; head -c 2000000 /dev/zero >padding; "
                       "add ana/README.txt $RIGHT; bsdtar -cf d/ana/lab.tar a.py padding; "
                       "foresight grade blackjack d --out marks");
    ck_assert_str_eq(read_rows(), "ana,pass,100,,,a.py\n");
}

START_TEST(entry_name_is_not_parsed_as_an_extraction_error)
{
    shell_run_ok(SETUP "add 'a/log: truncated.py' $RIGHT; add 'b/c: Unknown error -1.py' $RIGHT; "
                       "pack; " GRADE);
    ck_assert_str_eq(read_rows(),
                     "a,pass,100,,,log: truncated.py\nb,pass,100,,,c: Unknown error -1.py\n");
}

START_TEST(empty_or_overlong_entry_name_is_parsed_within_bounds)
{
    struct site_entry entry;
    ck_assert(
        !site_parse_entry(SITE_BLACKBOARD, "d", "\0x_attempt_2027-01-05-09-00-00.txt", &entry));
    char name[2 * SITE_FIELD_SIZE];
    snprintf(name, sizeof name, "%*s_7_assignsubmission_file", SITE_FIELD_SIZE, "a");
    ck_assert(site_parse_entry(SITE_MOODLE, "d", name, &entry));
    ck_assert_str_eq(entry.id, "");
}

/* A command that makes "x.zip" from "a.py", and the reason for the review. */
static const char *const archive_cases[][2] = {
    {"bsdtar -a -cf x.zip -P -s ',^,../,' a.py", "../a.py: Path contains '..'"},
    {"bsdtar -a -cf x.zip -P \"$PWD/a.py\"", "its path is absolute"},
    {"ln -s a.py b.py; bsdtar -a -cf x.zip a.py b.py", "b.py: it is a link"},
    {"ln a.py b.py; bsdtar -cf x.zip a.py b.py", "it is a link"},
    {"bsdtar -a -cf x.zip --options encryption --passphrase secret a.py", "passphrase"},
    {"bsdtar -a -cf y.zip a.py; head -c 200 y.zip >x.zip", "x.zip: it is damaged"},
    {"bsdtar -cf y.tar a.py; head -c 700 y.tar >x.zip", "x.zip: it is damaged"},
    {"cp a.py x.zip", "not an archive"},
    {"head -c 70000000 /dev/zero >z; bsdtar -a -cf x.zip a.py z", "x.zip: "},
    {"python3 -c \"import zipfile; z = zipfile.ZipFile('x.zip', 'w'); [z.writestr(str(i), '') for "
     "i in range(5001)]; z.close()\"",
     "over 5000 files"},
    {"cp a.py 0.zip; for i in 1 2 3; do bsdtar -a -cf $i.zip $((i - 1)).zip; done; mv 3.zip x.zip",
     "nested over 3 deep"},
};

START_TEST(invalid_archive_leaves_only_its_student_ungraded)
{
    ASSERT_CONTAINS(
        shell_run_ok(
            SETUP
            "cp $RIGHT a.py; %s; add bad_1_2_x.zip x.zip; add good_3_4_a.py $RIGHT; pack; " GRADE,
            archive_cases[_i][0]),
        archive_cases[_i][1]);
    ck_assert_str_eq(read_rows(), "bad,not-graded,,1,,\ngood,pass,100,3,,a.py\n");
}

START_TEST(invalid_entry_leaves_only_its_student_ungraded)
{
    shell_run_ok(SETUP "S=assignsubmission_file; add Good_1_$S/a.py $RIGHT; add Path_2_$S/up.py "
                       "$RIGHT; add Link_3_$S/a.py $RIGHT; "
                       "ln -s ../Good_1_$S/a.py d/Link_3_$S/b.py; (cd d; bsdtar -a -cf ../d.zip -P "
                       "-s ',up.py,../../up.py,' *); " GRADE);
    ck_assert_str_eq(read_rows(),
                     "Good,pass,100,1,,a.py\nLink,not-graded,,3,,\nPath,not-graded,,2,,\n");
    ASSERT_CONTAINS(
        shell_run("head -c 900 d.zip >cut.zip; foresight grade blackjack cut.zip --out m").err,
        "cut.zip: it is damaged");
    ASSERT_CONTAINS(
        shell_run("program=$(command -v foresight); PATH= $program grade blackjack d.zip --out m")
            .err,
        "libarchive-tools");
}

START_TEST(build_and_run_commands_execute_in_each_copy)
{
    write_file("Makefile", "main: main.txt\n\tcp main.txt main\n");
    shell_run_ok(
        SETUP
        "add '$(touch x)/project/main.txt' $RIGHT; add '$(touch x)/project/Makefile' Makefile; "
        "add no-makefile/main.txt $RIGHT; find d >before; "
        "foresight grade blackjack d --out marks --build make --run 'python3 main'; find d | cmp - "
        "before");
    ck_assert_str_eq(read_rows(),
                     "$(touch x),pass,100,,,project/\nno-makefile,does-not-build,,,,main.txt\n");
    ASSERT_CONTAINS(
        shell_run(
            "foresight check blackjack --source d/no-makefile --build no-such-tool --run true")
            .err,
        "--build failed");
}

START_TEST(manual_points_defer_the_total_and_persist_across_runs)
{
    write_file("rubric", "samples 6\nmanual style 4\ntotal 10\n");
    write_file("sheet.csv", "Username,Lab [Total Pts: 50 Score] |2\nfilled,\nwaiting,\n");
    const char *command = GRADE " --rubric rubric --roster sheet.csv";
    ASSERT_CONTAINS(
        shell_run_ok(SETUP "add filled.py $RIGHT; add waiting.py $RIGHT; pack; %s", command),
        "0 scores filled in");
    write_file("marks/manual.csv", "student;id;style;note\nfilled;;5;\ngone;;1;kept\n");
    ASSERT_CONTAINS(shell_run("%s", command).err,
                    "manual.csv:2:3: style is \"5\"; expected a number from 0 to 4");
    ASSERT_CONTAINS(shell_run_ok("sed -i 's/;5;/;2,5;/' marks/manual.csv && %s >/dev/null && %s",
                                 command, command),
                    "for 1 student,");
    ASSERT_CONTAINS(shell_run_ok("cat marks/upload.csv"), "filled,42.5\nwaiting,\n");
    ck_assert_str_eq(shell_run_ok("cut -d, -f1,3,4,6 marks/gradebook.csv"),
                     "student,score,max_score,samples\nfilled,8.5,10,6\nwaiting,,10,6\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/filled.txt"), "style: 2.5 of 4\nTotal: 8.5 of 10.");
    ck_assert_str_eq(shell_run_ok("cat marks/manual.csv"),
                     "student;id;style;note\nfilled;;2,5;\ngone;;1;kept\nwaiting;;;\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/class.html"), "exclude the manual points");
    ASSERT_CONTAINS(shell_run(GRADE " --roster sheet.csv").err, "give the earlier --rubric");
    ASSERT_CONTAINS(shell_run_ok("printf 'manual style 4\\ntotal 104' >rubric; %s", command),
                    "waiting: a manual point is empty");
    ASSERT_CONTAINS(shell_run_ok("cat marks/filled.txt"), "Total: 102.5 of 104.");
}

START_TEST(new_manual_point_does_not_take_a_column_without_a_heading)
{
    write_file("rubric", "manual style 4\n");
    shell_run_ok(SETUP "add noted.py $RIGHT; pack; mkdir marks");
    write_file("marks/manual.csv", "student,id\nnoted,,3\n");
    shell_run_ok(GRADE " --rubric rubric && " GRADE " --rubric rubric");
    ck_assert_str_eq(shell_run_ok("cat marks/manual.csv"), "student,id,,style\nnoted,,3\n");
    ASSERT_CONTAINS(shell_run_ok("cat marks/noted.txt"), "style: not yet");
}

/* A sed script for both files, the number of words in the answer, and a part of the report. */
static const struct {
    const char *script;
    int word_count;
    const char *expected;
} documentation_cases[] = {
    {"", 150, "Score: 103 of 103."},
    {"s/$/\\r/", 149, "The answers have 149 words"},
    {"s/Solution, Right/Last Name, First Name/; /Santa/d", 150,
     "header: name, quarter, school. Not found"},
};

START_TEST(assignment_rubric_marks_the_documentation)
{
    write_file(
        "header",
        "# Created by:  Solution, Right\n#              rsolutio\n#              7 June 2019\n"
        "# Assignment:  Lab 5: A Gambling Game\n#  CMPE 012\n#  UC Santa Cruz, Spring 2019\n"
        "# Description: It plays the game.\n");
    write_file(
        "template",
        "-----\nLab 5: A Gambling Game\nCMPE 012 Spring 2019\nSolution, Right\nrsolutio\n-----\n\n"
        "Did you encounter any issues? Were there parts of this lab you found\nenjoyable?\n");
    ASSERT_CONTAINS(
        shell_run(
            "mkdir d; (cat header; tail -n +4 \"$SOURCE/tests/submissions/Lab5.asm\") >d/Lab5.asm; "
            "(cat template; yes slug | head -n %d) >d/README.txt; sed -i '%s' d/*; "
            "foresight check maxindex --source d --rubric assignment",
            documentation_cases[_i].word_count, documentation_cases[_i].script)
            .out,
        documentation_cases[_i].expected);
}

void add_tests(void)
{
    ADD_TEST(canvas_download_fills_the_grade_sheet);
    ADD_TEST(canvas_keeps_a_mentioned_name_and_an_excused_cell);
    ADD_TEST(canvas_distinguishes_a_helper_from_a_later_upload);
    ADD_TEST(moodle_download_fills_the_grade_sheet);
    ADD_TEST(blackboard_download_fills_the_grade_sheet);
    ADD_TABLE_TEST(blackboard_utf16_sheet_keeps_its_encoding_and_delimiter, utf16_encodings);
    ADD_TEST(blackboard_percentage_column_gets_a_percentage);
    ADD_TEST(gradescope_group_has_a_row_for_each_member);
    ADD_TEST(classroom_archive_and_directory_give_the_same_output);
    ADD_TEST(plain_directory_keeps_dated_names_and_scores_no_helper);
    ADD_TEST(plain_directory_extracts_a_large_archive_beside_other_files);
    ADD_TEST(entry_name_is_not_parsed_as_an_extraction_error);
    ADD_TEST(empty_or_overlong_entry_name_is_parsed_within_bounds);
    ADD_TABLE_TEST(invalid_archive_leaves_only_its_student_ungraded, archive_cases);
    ADD_TEST(invalid_entry_leaves_only_its_student_ungraded);
    ADD_TEST(build_and_run_commands_execute_in_each_copy);
    ADD_TEST(new_manual_point_does_not_take_a_column_without_a_heading);
    ADD_TEST(manual_points_defer_the_total_and_persist_across_runs);
    ADD_TABLE_TEST(assignment_rubric_marks_the_documentation, documentation_cases);
}
