<document>
  <sentences docid="written_fp20">
    <amr id="written_fp20.1" order="1" />
    <amr id="written_fp20.2" order="2" />
    <amr id="written_fp20.3" order="3" />
    <amr id="written_fp20.4" order="4" />
    <amr id="written_fp20.5" order="5" />
    <amr id="written_fp20.6" order="6" />
    <amr id="written_fp20.7" order="7" />
    <amr id="written_fp20.8" order="8" />
    <amr id="written_fp20.9" order="9" />
    <amr id="written_fp20.10" order="10" />
    <amr id="written_fp20.11" order="11" />
    <amr id="written_fp20.12" order="12" />
    <amr id="written_fp20.13" order="13" />
    <amr id="written_fp20.14" order="14" />
    <amr id="written_fp20.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp20.1" variable="c" concept="city" />
        <implicitrole id="written_fp20.1" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_fp20.2" variable="t" concept="there" />
        <mention id="written_fp20.5" variable="c2" concept="city" />
        <mention id="written_fp20.8" variable="i" concept="it" />
        <implicitrole id="written_fp20.10" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fp20.12" variable="t" concept="they" />
        <mention id="written_fp20.13" variable="t" concept="there" />
        <mention id="written_fp20.15" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp20.1" variable="p2" concept="pension" />
        <mention id="written_fp20.4" variable="b" concept="benefit-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp20.1" variable="c2" concept="cut-02" />
        <mention id="written_fp20.4" variable="r" concept="reduce-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp20.2" variable="i" concept="i" />
        <mention id="written_fp20.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp20.2" variable="p" concept="person" />
        <mention id="written_fp20.3" variable="h" concept="he" />
        <mention id="written_fp20.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp20.4" variable="c" concept="constitution" />
        <mention id="written_fp20.5" variable="c" concept="constitution" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp20.4" variable="s2" concept="state" />
        <mention id="written_fp20.11" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp20.8" variable="l" concept="lose-02" />
        <implicitrole id="written_fp20.8" parentvariable="s" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp20.9" variable="p" concept="plant" />
        <implicitrole id="written_fp20.9" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp20.10" variable="i" concept="i" />
        <mention id="written_fp20.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp20.12" variable="s" concept="sell-01" />
        <mention id="written_fp20.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
