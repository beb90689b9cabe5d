<document>
  <sentences docid="written_416">
    <amr id="written_416.1" order="1" />
    <amr id="written_416.2" order="2" />
    <amr id="written_416.3" order="3" />
    <amr id="written_416.4" order="4" />
    <amr id="written_416.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_416.1" variable="i" concept="i" />
        <mention id="written_416.2" variable="y" concept="you" />
        <mention id="written_416.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_416.1" variable="p" concept="person" />
        <mention id="written_416.2" variable="h" concept="he" />
        <implicitrole id="written_416.3" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
        <mention id="written_416.4" variable="h2" concept="he" />
        <mention id="written_416.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_416.1" variable="p2" concept="person" />
        <mention id="written_416.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_416.2" variable="s2" concept="send-01" />
        <mention id="written_416.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_416.4" variable="w" concept="write-01" />
        <implicitrole id="written_416.5" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
