<document>
  <sentences docid="written_fl10">
    <amr id="written_fl10.1" order="1" />
    <amr id="written_fl10.2" order="2" />
    <amr id="written_fl10.3" order="3" />
    <amr id="written_fl10.4" order="4" />
    <amr id="written_fl10.5" order="5" />
    <amr id="written_fl10.6" order="6" />
    <amr id="written_fl10.7" order="7" />
    <amr id="written_fl10.8" order="8" />
    <amr id="written_fl10.9" order="9" />
    <amr id="written_fl10.10" order="10" />
    <amr id="written_fl10.11" order="11" />
    <amr id="written_fl10.12" order="12" />
    <amr id="written_fl10.13" order="13" />
    <amr id="written_fl10.14" order="14" />
    <amr id="written_fl10.15" order="15" />
    <amr id="written_fl10.16" order="16" />
    <amr id="written_fl10.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl10.1" variable="i" concept="i" />
        <mention id="written_fl10.2" variable="i2" concept="i" />
        <mention id="written_fl10.3" variable="i2" concept="i" />
        <mention id="written_fl10.4" variable="i" concept="i" />
        <mention id="written_fl10.6" variable="i" concept="i" />
        <mention id="written_fl10.7" variable="y" concept="you" />
        <mention id="written_fl10.9" variable="y" concept="you" />
        <mention id="written_fl10.11" variable="y" concept="you" />
        <mention id="written_fl10.11" variable="y2" concept="you" />
        <mention id="written_fl10.12" variable="i" concept="i" />
        <mention id="written_fl10.13" variable="i2" concept="i" />
        <mention id="written_fl10.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl10.1" variable="w" concept="we" />
        <mention id="written_fl10.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl10.1" variable="s" concept="someone" />
        <mention id="written_fl10.15" variable="i" concept="it" />
        <mention id="written_fl10.16" variable="h" concept="he" />
        <mention id="written_fl10.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl10.1" variable="l" concept="laptop" />
        <mention id="written_fl10.3" variable="l2" concept="laptop" />
        <mention id="written_fl10.12" variable="c2" concept="computer" />
        <mention id="written_fl10.16" variable="l" concept="laptop" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl10.1" variable="r" concept="ring" />
        <mention id="written_fl10.11" variable="r" concept="ring" />
        <mention id="written_fl10.13" variable="t2" concept="they" />
        <mention id="written_fl10.16" variable="j" concept="jewelry" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl10.1" variable="p" concept="person" />
        <mention id="written_fl10.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl10.3" variable="l" concept="laptop" />
        <implicitrole id="written_fl10.3" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <implicitrole id="written_fl10.8" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl10.3" variable="a2" concept="and" />
        <mention id="written_fl10.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl10.3" variable="a3" concept="address" />
        <mention id="written_fl10.6" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl10.3" variable="g" concept="guy" />
        <mention id="written_fl10.8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl10.4" variable="d" concept="detective" />
        <mention id="written_fl10.9" variable="d" concept="detective" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fl10.6" variable="p" concept="person" />
        <mention id="written_fl10.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fl10.6" variable="g" concept="go-02" />
        <mention id="written_fl10.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fl10.14" variable="p" concept="police" />
        <mention id="written_fl10.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
