/* The accepted formats of an array, and the error for each invalid one. */
#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "support/runner.h"

static struct buffer text;

static const char *read_array(const char *file)
{
    struct scanner scanner;
    struct maxindex_array array;
    struct error error;
    scanner_open_text(&scanner, "f", file);
    buffer_truncate(&text, 0);
    if (array_read(&scanner, &array, &error))
        array_format(&text, &array);
    else
        error_format(&error, &text);
    scanner_close(&scanner);
    return text.bytes;
}

static const char *const valid_inputs[][2] = {
    {"Übung\n=====\n#NOTE: two\n5 6", "5 6"},
    {"Value\n44\n21\n7\n", "44 21 7"},
    {"value 1,value 2,value 3\n44,21,7\n", "44 21 7"},
    {"array_: .word 44\n .word 21\n .word 7, 0\n", "44 21 7"},
    {".data\narray_:\n\t.WORD 44, 0x15 # two\n\t.word 7\n\t.word 0\n", "44 21 7"},
    {"array_:.word 44 21", "44 21"},
    {"23,100,42", "23 100 42"},
    {"\"\",\"x\"\n\"1\",23\n\"2\",42\n\"3\",17\n", "23 42 17"}, /* R's write.csv */
    {",value\n0,23\n1,420\n2,17\n", "23 420 17"},               /* pandas' to_csv */
    {"id,value\n1,23\n2,42\n", "23 42"},
    {"Index;Wert\r\n7;23\r\n8;42\r\n", "23 42"},
    {"id\tvalue\n1\t23\n", "23"},
    {"1\n2\n3\n", "1 2 3"},
    {"1 23\n5 42\n", "1 23 5 42"},
    {"#####\n# Lab 5\n#####\n44 #TODO check\n21\t#second, and smaller\n7 ### last", "44 21 7"},
    {"100,200,300\n0\n", "100 200 300"},
    {"23, 100, 200", "23 100 200"},
    {"23,100,42\n5,6,700", "23 100 42 5 6 700"},
    {"\xef\xbb\xbfLab 5 array\r\n# hex\r\n[0x2C; \"21\",\t0X7fffffff]\r\n0x00000000",
     "44 21 2147483647"},
    {"44\xc2\xa0"
     "21\r007",
     "44 21 7"},
};

START_TEST(valid_formats_are_parsed)
{
    ck_assert_str_eq(read_array(valid_inputs[_i][0]), valid_inputs[_i][1]);
}

static const char *const invalid_inputs[][2] = {
    {"23 100,000 42", "f:1:4: this is ambiguous"},
    {"23 1,234,567", "f:1:4: this is ambiguous"},
    {"23\n100,200\n42", "f:2:1: this is ambiguous"},
    {"23,\"100,200\",42", "f:1:5: this is ambiguous"},
    {"1,000", "f:1:1: this is ambiguous"},
    {"7 100 000", "f:1:3: this is ambiguous"},
    {"7 12'345", "f:1:3: this is ambiguous"},
    {"1 2 1", "f:1:5: 1 is already at index 0"},
    {"1 0 2", "f:1:3: 0 closes the array"},
    {"1 -2", "f:1:3: \"-2\" is not a value"},
    {"1 2147483648", "f:1:3: \"2147483648\" is not a value"},
    {"1 0x100000000000000001", "f:1:3: \"0x100000000000000001\" is not a value"},
    {"1 2 K", "f:1:5: \"K\" is not a value"},
    {"1.5\n2", "f:1:1: \"1.5\" is not a value"},
    {"#N/A\n2", "f:1:1: \"#N/A\" is a spreadsheet error cell"},
    {"Err:502\n2", "f:1:1: \"Err:502\" is not a value"},
    {"5\n###\n6", "f:2:1: \"###\" is a spreadsheet error cell"},
    {"1,23\n2,42\n3,17\n", "f:1:1: \"1\" may start an index column"},
    {"id,value\n7,23\n3,42\n", "f:2:1: \"7\" may start an index column"},
    {"value,id\n23,1\n42,2\n", "f:2:1: the header above this row names an index column"},
    {"[1] 23 42 17\n", "f:1:2: \"1\" may start an index column"},
    {"44,NA,21\n7", "f:1:4: \"NA\" is not a value"},
    {"$100\n7", "f:1:1: \"$100\" is not a value"},
    {"−5\n7", "f:1:1: \"−5\" is not a value"},
    {"Values: 44\n21\n7", "f:1:1: \"Values:\" is not a value"},
    {"Values: 2019\n21\n7", "If this line is a title, put # before it"},
    {"values = [44,\n 21,\n 7]", "f:1:1: \"values\" is not a value"},
    {"44, // first\n21,\n7", "f:1:5: \"//\" is not a value"},
    {"2019 Übung\n5 6", "f:1:6: \"Übung\" is not a value"},
    {"value\nNaN\n21", "f:2:1: \"NaN\" is not a value"},
    {"Test 25\n21", "f:1:1: \"Test\" is not a value"},
    {"max=44\n21", "f:1:1: \"max=44\" is not a value"},
    {"value 1\nvalue 2\n7", "f:1:1: \"value\" is not a value"},
    {"score_: .word 100\narray_: .word 44 21", "f:2:1: \"array_:\" is not a value"},
    {"", "f:1:1: the array is empty"},
    {"0", "f:1:2: the array is empty"},
};

START_TEST(parse_error_reports_its_position)
{
    ASSERT_CONTAINS(read_array(invalid_inputs[_i][0]), invalid_inputs[_i][1]);
}

static const char *const error_cells[] = {
    "#N/A",      "#SPILL!",   "#N/D",       "#NV",     "#WERT!",   "#¡VALOR!",
    "#¿NOMBRE?", "#Н/Д",      "#ЗНАЧ!",     "#DIV/0!", "#YOK",     "#SAYI/0!",
    "#Δ/Υ",      "#HIÁNYZIK", "#ÜBERLAUF!", "###",     "########",
};

START_TEST(error_cell_is_rejected_with_any_delimiter)
{
    static const char *const delimiters[] = {",", ";", "\t", " ", "\n", "\",\""};
    struct buffer input = {};
    for (size_t i = 0; i < COUNT_OF(delimiters); i++) {
        buffer_truncate(&input, 0);
        buffer_format(&input, "5%s%s%s6\n", delimiters[i], error_cells[_i], delimiters[i]);
        ASSERT_CONTAINS(read_array(input.bytes), "is a spreadsheet error cell");
    }
    buffer_free(&input);
}

void add_tests(void)
{
    ADD_TABLE_TEST(valid_formats_are_parsed, valid_inputs);
    ADD_TABLE_TEST(parse_error_reports_its_position, invalid_inputs);
    ADD_TABLE_TEST(error_cell_is_rejected_with_any_delimiter, error_cells);
}
