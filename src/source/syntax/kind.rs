//! The kinds of node that the languages share.

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    Text,
    Char,
    Truth,
    /// Two operands, or more in a chain of Python's comparisons.
    Binary,
    Unary,
    /// `++` or `--`.
    Step,
    Assign,
    /// `a ? b : c`.
    Choice,
    Call,
    Arguments,
    Index,
    Member,
    Parens,
    /// Items in brackets or braces, or a tuple.
    List,
    Block,
    /// An expression as a statement.
    Simple,
    /// `break` or `continue`.
    Jump,
    Return,
    /// `if` or `elif`.
    If,
    While,
    /// With three clauses.
    For,
    ForEach,
    Declaration,
    /// A declared name with its first value.
    Declarator,
    Function,
    Other,
}

pub(super) fn kind(name: &str) -> Kind {
    match name {
        "identifier" => Kind::Name,
        "number_literal" | "number" | "integer" | "float" => Kind::Number,
        "decimal_integer_literal" | "decimal_floating_point_literal" => Kind::Number,
        "string_literal" | "string" | "template_string" => Kind::Text,
        "char_literal" | "character_literal" => Kind::Char,
        "true" | "false" => Kind::Truth,
        "binary_expression" | "binary_operator" => Kind::Binary,
        "boolean_operator" | "comparison_operator" => Kind::Binary,
        "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
        "update_expression" => Kind::Step,
        "assignment" | "assignment_expression" => Kind::Assign,
        "augmented_assignment" | "augmented_assignment_expression" => Kind::Assign,
        "conditional_expression" | "ternary_expression" => Kind::Choice,
        "call" | "call_expression" | "method_invocation" => Kind::Call,
        "argument_list" | "arguments" => Kind::Arguments,
        "subscript" | "subscript_expression" | "array_access" => Kind::Index,
        "attribute" | "field_expression" | "field_access" | "member_expression" => Kind::Member,
        "parenthesized_expression" | "condition_clause" => Kind::Parens,
        "initializer_list" | "array_initializer" | "array" => Kind::List,
        "list" | "tuple" | "expression_list" => Kind::List,
        "block" | "compound_statement" | "constructor_body" | "statement_block" => Kind::Block,
        "module" => Kind::Block,
        "expression_statement" => Kind::Simple,
        "break_statement" | "continue_statement" => Kind::Jump,
        "return_statement" => Kind::Return,
        "if_statement" | "elif_clause" => Kind::If,
        "while_statement" | "do_statement" => Kind::While,
        "for_statement" => Kind::For,
        "for_range_loop" | "enhanced_for_statement" | "for_in_statement" => Kind::ForEach,
        "declaration" | "field_declaration" | "local_variable_declaration" => Kind::Declaration,
        "lexical_declaration" | "variable_declaration" => Kind::Declaration,
        "init_declarator" | "variable_declarator" => Kind::Declarator,
        "function_definition" | "method_declaration" | "constructor_declaration" => Kind::Function,
        "function_declaration" | "function_expression" | "method_definition" => Kind::Function,
        "lambda" | "lambda_expression" | "arrow_function" => Kind::Function,
        _ => Kind::Other,
    }
}
