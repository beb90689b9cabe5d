<document>
  <sentences docid="written_fa02">
    <amr id="written_fa02.1" order="1" />
    <amr id="written_fa02.2" order="2" />
    <amr id="written_fa02.3" order="3" />
    <amr id="written_fa02.4" order="4" />
    <amr id="written_fa02.5" order="5" />
    <amr id="written_fa02.6" order="6" />
    <amr id="written_fa02.7" order="7" />
    <amr id="written_fa02.8" order="8" />
    <amr id="written_fa02.9" order="9" />
    <amr id="written_fa02.10" order="10" />
    <amr id="written_fa02.11" order="11" />
    <amr id="written_fa02.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa02.1" variable="c" concept="college" />
        <mention id="written_fa02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa02.1" variable="h" concept="have-03" />
        <implicitrole id="written_fa02.3" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa02.3" variable="p" concept="person" />
        <mention id="written_fa02.4" variable="t" concept="they" />
        <mention id="written_fa02.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa02.5" variable="h" concept="have-04" />
        <implicitrole id="written_fa02.5" parentvariable="l" parentconcept="last-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa02.6" variable="s" concept="state" />
        <mention id="written_fa02.7" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa02.6" variable="r" concept="rid-01" />
        <mention id="written_fa02.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa02.8" variable="c" concept="candidate" />
        <mention id="written_fa02.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa02.8" variable="s2" concept="state" />
        <mention id="written_fa02.9" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa02.11" variable="c" concept="compact" />
        <mention id="written_fa02.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
