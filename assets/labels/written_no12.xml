<document>
  <sentences docid="written_no12">
    <amr id="written_no12.1" order="1" />
    <amr id="written_no12.2" order="2" />
    <amr id="written_no12.3" order="3" />
    <amr id="written_no12.4" order="4" />
    <amr id="written_no12.5" order="5" />
    <amr id="written_no12.6" order="6" />
    <amr id="written_no12.7" order="7" />
    <amr id="written_no12.8" order="8" />
    <amr id="written_no12.9" order="9" />
    <amr id="written_no12.10" order="10" />
    <amr id="written_no12.11" order="11" />
    <amr id="written_no12.12" order="12" />
    <amr id="written_no12.13" order="13" />
    <amr id="written_no12.14" order="14" />
    <amr id="written_no12.15" order="15" />
    <amr id="written_no12.16" order="16" />
    <amr id="written_no12.17" order="17" />
    <amr id="written_no12.18" order="18" />
    <amr id="written_no12.19" order="19" />
    <amr id="written_no12.20" order="20" />
    <amr id="written_no12.21" order="21" />
    <amr id="written_no12.22" order="22" />
    <amr id="written_no12.23" order="23" />
    <amr id="written_no12.24" order="24" />
    <amr id="written_no12.25" order="25" />
    <amr id="written_no12.26" order="26" />
    <amr id="written_no12.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no12.1" variable="c3" concept="coast" />
        <implicitrole id="written_no12.1" parentvariable="d3" parentconcept="detain-01" argument="ARG0" />
        <mention id="written_no12.6" variable="c" concept="coast" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no12.1" variable="c2" concept="city" />
        <mention id="written_no12.3" variable="c" concept="city" />
        <mention id="written_no12.14" variable="c2" concept="city" />
        <mention id="written_no12.16" variable="n" concept="nation" />
        <mention id="written_no12.18" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no12.1" variable="c" concept="city" />
        <mention id="written_no12.4" variable="c" concept="city" />
        <mention id="written_no12.13" variable="c" concept="city" />
        <mention id="written_no12.14" variable="i" concept="it" />
        <mention id="written_no12.16" variable="n2" concept="neighbor-01" />
        <mention id="written_no12.23" variable="p4" concept="person" />
        <mention id="written_no12.27" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no12.1" variable="s" concept="seize-01" />
        <implicitrole id="written_no12.1" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
        <mention id="written_no12.4" variable="s3" concept="seize-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no12.1" variable="s2" concept="ship" />
        <mention id="written_no12.2" variable="s" concept="ship" />
        <implicitrole id="written_no12.3" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_no12.8" variable="s3" concept="ship" />
        <implicitrole id="written_no12.9" parentvariable="s3" parentconcept="search-01" argument="ARG1" />
        <mention id="written_no12.11" variable="s2" concept="ship" />
        <mention id="written_no12.12" variable="g" concept="game" />
        <mention id="written_no12.13" variable="s" concept="ship" />
        <mention id="written_no12.19" variable="s2" concept="ship" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no12.1" variable="i" concept="island" />
        <mention id="written_no12.5" variable="r" concept="reef" />
        <mention id="written_no12.20" variable="r" concept="reef" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no12.1" variable="p2" concept="person" />
        <mention id="written_no12.13" variable="e" concept="everyone" />
        <mention id="written_no12.24" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no12.2" variable="b" concept="board-01" />
        <mention id="written_no12.19" variable="b" concept="board-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no12.7" variable="p" concept="person" />
        <implicitrole id="written_no12.8" parentvariable="i" parentconcept="injure-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no12.7" variable="b" concept="break-01" />
        <mention id="written_no12.8" variable="i" concept="injure-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no12.8" variable="p" concept="person" />
        <mention id="written_no12.9" variable="s2" concept="she" />
        <mention id="written_no12.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no12.8" variable="p2" concept="person" />
        <implicitrole id="written_no12.22" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_no12.23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no12.9" variable="e" concept="equipment" />
        <mention id="written_no12.11" variable="g" concept="gear" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no12.14" variable="s" concept="service" />
        <mention id="written_no12.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no12.14" variable="b" concept="banana" />
        <mention id="written_no12.16" variable="f" concept="fruit" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no12.14" variable="h" concept="hold-01" />
        <implicitrole id="written_no12.17" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no12.18" variable="p" concept="person" />
        <mention id="written_no12.19" variable="h2" concept="he" />
        <implicitrole id="written_no12.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_no12.20" variable="h" concept="he" />
        <mention id="written_no12.21" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no12.20" variable="c3" concept="country" />
        <mention id="written_no12.20" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no12.21" variable="p" concept="person" />
        <mention id="written_no12.22" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no12.22" variable="w" concept="way" />
        <mention id="written_no12.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no12.23" variable="p" concept="plead-02" />
        <implicitrole id="written_no12.23" parentvariable="i" parentconcept="instruct-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no12.25" variable="p" concept="person" />
        <mention id="written_no12.26" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no12.26" variable="p" concept="person" />
        <implicitrole id="written_no12.26" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no12.26" variable="p2" concept="person" />
        <implicitrole id="written_no12.26" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no12.26" variable="v" concept="voyage" />
        <implicitrole id="written_no12.26" parentvariable="d2" parentconcept="drop-out-04" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
