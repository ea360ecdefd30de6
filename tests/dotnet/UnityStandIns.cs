// Just enough of Unity's API, after its manual, to compile and drive the package's components. It is not Unity.
using System;
using System.Collections.Generic;

namespace UnityEngine {
    public class Object {
        public static void Destroy(Object target) => GameObject.Alive.Remove(target);
    }

    public class ScriptableObject : Object {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new T();
    }

    public class MonoBehaviour : Object {
        public object Sibling;
        public T GetComponent<T>() => (T)Sibling;
    }

    public sealed class GameObject : Object {
        public static readonly HashSet<Object> Alive = new HashSet<Object>();
        public readonly Transform transform = new Transform();

        public static GameObject CreatePrimitive(PrimitiveType type) {
            var made = new GameObject();
            Alive.Add(made);
            return made;
        }
    }

    public enum PrimitiveType { Sphere }
    public class Transform { public Vector3 position; }
    public struct Vector3 { public Vector3(float x, float y, float z) {} }

    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => new Vector2(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);
    }

    public static class Time { public static float deltaTime => 0.05f; }
    public static class Debug { public static void Log(object message) => Console.WriteLine(message); }
    public sealed class HideInInspector : Attribute {}
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) {} }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type component) {} }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) {} }
}

namespace UnityEditor.AssetImporters {
    public sealed class ScriptedImporterAttribute : Attribute {
        public ScriptedImporterAttribute(int version, string extension) {}
    }

    public abstract class ScriptedImporter {
        public abstract void OnImportAsset(AssetImportContext context);
    }

    public sealed class AssetImportContext {
        public string assetPath;
        public UnityEngine.Object mainObject;
        public void AddObjectToAsset(string identifier, UnityEngine.Object added) {}
        public void SetMainObject(UnityEngine.Object main) => mainObject = main;
        public void LogImportError(string message) => Console.WriteLine("error: " + message);
        public void LogImportWarning(string message) => Console.WriteLine("warning: " + message);
    }
}
