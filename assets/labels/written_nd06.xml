<document>
  <sentences docid="written_nd06">
    <amr id="written_nd06.1" order="1" />
    <amr id="written_nd06.2" order="2" />
    <amr id="written_nd06.3" order="3" />
    <amr id="written_nd06.4" order="4" />
    <amr id="written_nd06.5" order="5" />
    <amr id="written_nd06.6" order="6" />
    <amr id="written_nd06.7" order="7" />
    <amr id="written_nd06.8" order="8" />
    <amr id="written_nd06.9" order="9" />
    <amr id="written_nd06.10" order="10" />
    <amr id="written_nd06.11" order="11" />
    <amr id="written_nd06.12" order="12" />
    <amr id="written_nd06.13" order="13" />
    <amr id="written_nd06.14" order="14" />
    <amr id="written_nd06.15" order="15" />
    <amr id="written_nd06.16" order="16" />
    <amr id="written_nd06.17" order="17" />
    <amr id="written_nd06.18" order="18" />
    <amr id="written_nd06.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd06.1" variable="b" concept="browser" />
        <mention id="written_nd06.1" variable="i" concept="it" />
        <mention id="written_nd06.2" variable="i" concept="it" />
        <mention id="written_nd06.10" variable="b" concept="browser" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd06.1" variable="f" concept="find-01" />
        <mention id="written_nd06.2" variable="t" concept="this" />
        <mention id="written_nd06.11" variable="l" concept="lookup" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd06.2" variable="r" concept="resolver-01" />
        <mention id="written_nd06.3" variable="p" concept="person" />
        <mention id="written_nd06.4" variable="i" concept="it" />
        <mention id="written_nd06.5" variable="i" concept="it" />
        <mention id="written_nd06.7" variable="r2" concept="resolver" />
        <implicitrole id="written_nd06.8" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_nd06.9" parentvariable="s2" parentconcept="store-01" argument="ARG0" />
        <mention id="written_nd06.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd06.5" variable="t" concept="thing" />
        <implicitrole id="written_nd06.6" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd06.5" variable="s2" concept="server" />
        <mention id="written_nd06.6" variable="m" concept="machine" />
        <mention id="written_nd06.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd06.7" variable="s" concept="server" />
        <mention id="written_nd06.8" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd06.8" variable="n" concept="number" />
        <mention id="written_nd06.9" variable="n" concept="number" />
        <mention id="written_nd06.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd06.8" variable="l2" concept="limit-01" />
        <mention id="written_nd06.9" variable="l" concept="limit-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd06.12" variable="c3" concept="cause-01" />
        <mention id="written_nd06.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd06.13" variable="w" concept="we" />
        <mention id="written_nd06.16" variable="w" concept="we" />
        <mention id="written_nd06.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd06.14" variable="p" concept="person" />
        <mention id="written_nd06.15" variable="h" concept="he" />
        <mention id="written_nd06.18" variable="h" concept="he" />
        <mention id="written_nd06.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd06.14" variable="r" concept="record" />
        <mention id="written_nd06.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd06.14" variable="m" concept="machine" />
        <mention id="written_nd06.16" variable="s2" concept="server" />
        <mention id="written_nd06.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd06.16" variable="p" concept="person" />
        <mention id="written_nd06.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd06.18" variable="t" concept="turn-on-13" />
        <implicitrole id="written_nd06.18" parentvariable="e" parentconcept="end-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
