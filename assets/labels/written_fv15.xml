<document>
  <sentences docid="written_fv15">
    <amr id="written_fv15.1" order="1" />
    <amr id="written_fv15.2" order="2" />
    <amr id="written_fv15.3" order="3" />
    <amr id="written_fv15.4" order="4" />
    <amr id="written_fv15.5" order="5" />
    <amr id="written_fv15.6" order="6" />
    <amr id="written_fv15.7" order="7" />
    <amr id="written_fv15.8" order="8" />
    <amr id="written_fv15.9" order="9" />
    <amr id="written_fv15.10" order="10" />
    <amr id="written_fv15.11" order="11" />
    <amr id="written_fv15.12" order="12" />
    <amr id="written_fv15.13" order="13" />
    <amr id="written_fv15.14" order="14" />
    <amr id="written_fv15.15" order="15" />
    <amr id="written_fv15.16" order="16" />
    <amr id="written_fv15.17" order="17" />
    <amr id="written_fv15.18" order="18" />
    <amr id="written_fv15.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv15.1" variable="i" concept="i" />
        <mention id="written_fv15.2" variable="i" concept="i" />
        <mention id="written_fv15.4" variable="i" concept="i" />
        <mention id="written_fv15.5" variable="i" concept="i" />
        <mention id="written_fv15.6" variable="i" concept="i" />
        <mention id="written_fv15.7" variable="y" concept="you" />
        <mention id="written_fv15.10" variable="y" concept="you" />
        <mention id="written_fv15.11" variable="y" concept="you" />
        <mention id="written_fv15.12" variable="y" concept="you" />
        <mention id="written_fv15.15" variable="y" concept="you" />
        <mention id="written_fv15.16" variable="y" concept="you" />
        <mention id="written_fv15.17" variable="i" concept="i" />
        <mention id="written_fv15.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv15.1" variable="p" concept="person" />
        <mention id="written_fv15.2" variable="s" concept="she" />
        <mention id="written_fv15.3" variable="s" concept="she" />
        <implicitrole id="written_fv15.4" parentvariable="w3" parentconcept="watch-01" argument="ARG1" />
        <mention id="written_fv15.5" variable="s2" concept="she" />
        <mention id="written_fv15.6" variable="s" concept="she" />
        <mention id="written_fv15.8" variable="s2" concept="she" />
        <implicitrole id="written_fv15.11" parentvariable="t3" parentconcept="treat-03" argument="ARG1" />
        <mention id="written_fv15.12" variable="s" concept="she" />
        <mention id="written_fv15.16" variable="s" concept="she" />
        <mention id="written_fv15.17" variable="s" concept="she" />
        <mention id="written_fv15.18" variable="s2" concept="she" />
        <mention id="written_fv15.19" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv15.2" variable="l" concept="lose-02" />
        <mention id="written_fv15.3" variable="i" concept="it" />
        <mention id="written_fv15.8" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv15.2" variable="r" concept="run-02" />
        <mention id="written_fv15.15" variable="r" concept="run-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv15.3" variable="p" concept="person" />
        <mention id="written_fv15.15" variable="c" concept="coach" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv15.4" variable="p" concept="person" />
        <mention id="written_fv15.7" variable="d" concept="doctor" />
        <implicitrole id="written_fv15.17" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv15.4" variable="p5" concept="person" />
        <mention id="written_fv15.16" variable="p" concept="person" />
        <mention id="written_fv15.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv15.5" variable="a" concept="and" />
        <mention id="written_fv15.13" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv15.6" variable="t2" concept="this" />
        <mention id="written_fv15.7" variable="i" concept="it" />
        <mention id="written_fv15.10" variable="i" concept="it" />
        <mention id="written_fv15.10" variable="i3" concept="ill-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv15.12" variable="h" concept="hate-01" />
        <implicitrole id="written_fv15.12" parentvariable="s2" parentconcept="stand-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv15.13" variable="i" concept="i" />
        <mention id="written_fv15.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv15.13" variable="p" concept="person" />
        <mention id="written_fv15.14" variable="s4" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv15.14" variable="d" concept="desperate-02" />
        <mention id="written_fv15.14" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv15.17" variable="d" concept="doctor" />
        <implicitrole id="written_fv15.17" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
