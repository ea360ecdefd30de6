// Prints the package's native functions, structs and constants in C's terms, for test_header.py.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Sandtable;

static class Layout {
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

    static string Kind(Type type) {
        if (type.IsEnum) type = Enum.GetUnderlyingType(type);
        if (type == typeof(void)) return "void";
        if (type == typeof(int)) return "int32_t";
        if (type == typeof(uint)) return "uint32_t";
        if (type == typeof(long) || type == typeof(Num)) return "int64_t";
        if (type == typeof(ulong)) return "uint64_t";
        if (type == typeof(UIntPtr)) return "size_t";
        return type == typeof(IntPtr) || !type.IsValueType ? "pointer" : type.Name;
    }

    static void PrintFunction(MethodInfo method) {
        var kinds = method.GetParameters().Select(parameter => " " + Kind(parameter.ParameterType));
        Console.WriteLine($"{method.Name} {Kind(method.ReturnType)}{string.Concat(kinds)}");
    }

    static void PrintField(Type type, FieldInfo field) {
        string name = field.Name.ToLowerInvariant();
        if (field.IsLiteral && !field.IsPrivate && type.IsPublic && name != "none")
            Console.WriteLine($"constant {name} {field.GetRawConstantValue()}");
        if (field.IsStatic || !type.IsLayoutSequential || type == typeof(Num)) return;
        string place = $"{Marshal.SizeOf(type)} {name} {Marshal.OffsetOf(type, field.Name)}";
        Console.WriteLine($"{type.Name.ToLowerInvariant()} {place} {Kind(field.FieldType)}");
    }

    static void Main() {
        foreach (Type type in typeof(Game).Assembly.GetTypes().Where(type => !type.IsNested)) {
            foreach (MethodInfo method in type.GetMethods(Any | BindingFlags.Static))
                if (method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)) PrintFunction(method);
            foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance | BindingFlags.Static))
                PrintField(type, field);
        }
    }
}
