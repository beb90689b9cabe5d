<document>
  <sentences docid="written_fq05">
    <amr id="written_fq05.1" order="1" />
    <amr id="written_fq05.2" order="2" />
    <amr id="written_fq05.3" order="3" />
    <amr id="written_fq05.4" order="4" />
    <amr id="written_fq05.5" order="5" />
    <amr id="written_fq05.6" order="6" />
    <amr id="written_fq05.7" order="7" />
    <amr id="written_fq05.8" order="8" />
    <amr id="written_fq05.9" order="9" />
    <amr id="written_fq05.10" order="10" />
    <amr id="written_fq05.11" order="11" />
    <amr id="written_fq05.12" order="12" />
    <amr id="written_fq05.13" order="13" />
    <amr id="written_fq05.14" order="14" />
    <amr id="written_fq05.15" order="15" />
    <amr id="written_fq05.16" order="16" />
    <amr id="written_fq05.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq05.1" variable="p2" concept="person" />
        <implicitrole id="written_fq05.1" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fq05.2" variable="s" concept="she" />
        <mention id="written_fq05.3" variable="s" concept="she" />
        <mention id="written_fq05.5" variable="s" concept="she" />
        <mention id="written_fq05.6" variable="p" concept="person" />
        <mention id="written_fq05.6" variable="s2" concept="she" />
        <mention id="written_fq05.7" variable="s" concept="she" />
        <mention id="written_fq05.8" variable="s" concept="she" />
        <mention id="written_fq05.10" variable="s" concept="she" />
        <mention id="written_fq05.11" variable="s" concept="she" />
        <mention id="written_fq05.11" variable="s3" concept="she" />
        <mention id="written_fq05.16" variable="p" concept="person" />
        <mention id="written_fq05.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq05.1" variable="i" concept="i" />
        <mention id="written_fq05.2" variable="i" concept="i" />
        <mention id="written_fq05.3" variable="i" concept="i" />
        <mention id="written_fq05.4" variable="i" concept="i" />
        <mention id="written_fq05.5" variable="y" concept="you" />
        <mention id="written_fq05.5" variable="y2" concept="you" />
        <implicitrole id="written_fq05.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fq05.6" parentvariable="c" parentconcept="care-03" argument="ARG1" />
        <mention id="written_fq05.8" variable="i" concept="i" />
        <mention id="written_fq05.9" variable="i" concept="i" />
        <mention id="written_fq05.10" variable="y" concept="you" />
        <mention id="written_fq05.11" variable="y" concept="you" />
        <mention id="written_fq05.12" variable="y" concept="you" />
        <mention id="written_fq05.12" variable="y2" concept="you" />
        <mention id="written_fq05.16" variable="i" concept="i" />
        <mention id="written_fq05.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq05.3" variable="h" concept="here" />
        <mention id="written_fq05.5" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq05.4" variable="c2" concept="company" />
        <mention id="written_fq05.5" variable="c" concept="company" />
        <mention id="written_fq05.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq05.8" variable="t" concept="tell-01" />
        <implicitrole id="written_fq05.9" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq05.8" variable="d" concept="department" />
        <mention id="written_fq05.8" variable="t2" concept="they" />
        <mention id="written_fq05.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq05.8" variable="p2" concept="position" />
        <implicitrole id="written_fq05.8" parentvariable="r" parentconcept="ready-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq05.13" variable="i" concept="i" />
        <mention id="written_fq05.14" variable="i" concept="i" />
        <mention id="written_fq05.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq05.13" variable="o" concept="one" />
        <mention id="written_fq05.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq05.14" variable="r" concept="resign-01" />
        <implicitrole id="written_fq05.14" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq05.14" variable="s" concept="say-01" />
        <mention id="written_fq05.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq05.16" variable="t" concept="they" />
        <mention id="written_fq05.17" variable="t2" concept="they" />
        <implicitrole id="written_fq05.17" parentvariable="c" parentconcept="contact-01" argument="ARG0" />
        <implicitrole id="written_fq05.17" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
