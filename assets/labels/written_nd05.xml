<document>
  <sentences docid="written_nd05">
    <amr id="written_nd05.1" order="1" />
    <amr id="written_nd05.2" order="2" />
    <amr id="written_nd05.3" order="3" />
    <amr id="written_nd05.4" order="4" />
    <amr id="written_nd05.5" order="5" />
    <amr id="written_nd05.6" order="6" />
    <amr id="written_nd05.7" order="7" />
    <amr id="written_nd05.8" order="8" />
    <amr id="written_nd05.9" order="9" />
    <amr id="written_nd05.10" order="10" />
    <amr id="written_nd05.11" order="11" />
    <amr id="written_nd05.12" order="12" />
    <amr id="written_nd05.13" order="13" />
    <amr id="written_nd05.14" order="14" />
    <amr id="written_nd05.15" order="15" />
    <amr id="written_nd05.16" order="16" />
    <amr id="written_nd05.17" order="17" />
    <amr id="written_nd05.18" order="18" />
    <amr id="written_nd05.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd05.1" variable="i" concept="i" />
        <mention id="written_nd05.4" variable="i2" concept="i" />
        <mention id="written_nd05.6" variable="i" concept="i" />
        <mention id="written_nd05.9" variable="i" concept="i" />
        <mention id="written_nd05.12" variable="i" concept="i" />
        <mention id="written_nd05.15" variable="i" concept="i" />
        <mention id="written_nd05.17" variable="i2" concept="i" />
        <mention id="written_nd05.18" variable="i" concept="i" />
        <mention id="written_nd05.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd05.1" variable="l" concept="light" />
        <mention id="written_nd05.3" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd05.1" variable="v" concept="van" />
        <mention id="written_nd05.3" variable="v" concept="van" />
        <mention id="written_nd05.5" variable="i" concept="it" />
        <implicitrole id="written_nd05.8" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd05.2" variable="c2" concept="cyclist" />
        <mention id="written_nd05.2" variable="w" concept="woman" />
        <mention id="written_nd05.5" variable="s" concept="she" />
        <mention id="written_nd05.6" variable="s" concept="she" />
        <mention id="written_nd05.7" variable="s2" concept="she" />
        <mention id="written_nd05.8" variable="s3" concept="she" />
        <mention id="written_nd05.9" variable="s2" concept="she" />
        <mention id="written_nd05.13" variable="g" concept="girl" />
        <mention id="written_nd05.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd05.2" variable="b" concept="bag" />
        <mention id="written_nd05.14" variable="b3" concept="bag" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd05.4" variable="h" concept="he" />
        <mention id="written_nd05.8" variable="p" concept="person" />
        <mention id="written_nd05.9" variable="m" concept="mate" />
        <implicitrole id="written_nd05.9" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_nd05.10" variable="h" concept="he" />
        <mention id="written_nd05.16" variable="b" concept="bloke" />
        <mention id="written_nd05.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd05.5" variable="g" concept="go-02" />
        <mention id="written_nd05.18" variable="c3" concept="crash-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd05.9" variable="c" concept="call-02" />
        <mention id="written_nd05.10" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd05.9" variable="a4" concept="ambulance" />
        <mention id="written_nd05.16" variable="a2" concept="ambulance" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd05.11" variable="l" concept="lady" />
        <mention id="written_nd05.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd05.13" variable="l" concept="laptop" />
        <mention id="written_nd05.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd05.14" variable="b" concept="be-located-at-91" />
        <implicitrole id="written_nd05.15" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd05.19" variable="c2" concept="card" />
        <implicitrole id="written_nd05.19" parentvariable="n" parentconcept="need-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
