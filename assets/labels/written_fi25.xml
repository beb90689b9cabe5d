<document>
  <sentences docid="written_fi25">
    <amr id="written_fi25.1" order="1" />
    <amr id="written_fi25.2" order="2" />
    <amr id="written_fi25.3" order="3" />
    <amr id="written_fi25.4" order="4" />
    <amr id="written_fi25.5" order="5" />
    <amr id="written_fi25.6" order="6" />
    <amr id="written_fi25.7" order="7" />
    <amr id="written_fi25.8" order="8" />
    <amr id="written_fi25.9" order="9" />
    <amr id="written_fi25.10" order="10" />
    <amr id="written_fi25.11" order="11" />
    <amr id="written_fi25.12" order="12" />
    <amr id="written_fi25.13" order="13" />
    <amr id="written_fi25.14" order="14" />
    <amr id="written_fi25.15" order="15" />
    <amr id="written_fi25.16" order="16" />
    <amr id="written_fi25.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi25.1" variable="p" concept="person" />
        <mention id="written_fi25.2" variable="c" concept="crew" />
        <mention id="written_fi25.4" variable="p" concept="person" />
        <implicitrole id="written_fi25.6" parentvariable="o2" parentconcept="order-01" argument="ARG1" />
        <mention id="written_fi25.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi25.1" variable="h" concept="house" />
        <mention id="written_fi25.2" variable="h" concept="home" />
        <implicitrole id="written_fi25.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi25.1" variable="b" concept="burn-01" />
        <mention id="written_fi25.2" variable="b" concept="blaze" />
        <mention id="written_fi25.4" variable="f2" concept="flame" />
        <mention id="written_fi25.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi25.1" variable="f2" concept="fee" />
        <mention id="written_fi25.2" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fi25.3" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi25.1" variable="p2" concept="pay-01" />
        <mention id="written_fi25.2" variable="p2" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi25.2" variable="p3" concept="person" />
        <mention id="written_fi25.3" variable="p" concept="person" />
        <mention id="written_fi25.9" variable="h" concept="he" />
        <mention id="written_fi25.12" variable="m2" concept="man" />
        <mention id="written_fi25.14" variable="h2" concept="he" />
        <implicitrole id="written_fi25.15" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi25.2" variable="c2" concept="city" />
        <implicitrole id="written_fi25.2" parentvariable="c4" parentconcept="charge-01" argument="ARG0" />
        <implicitrole id="written_fi25.5" parentvariable="p2" parentconcept="policy-01" argument="ARG0" />
        <mention id="written_fi25.10" variable="t" concept="they" />
        <mention id="written_fi25.10" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi25.5" variable="p" concept="person" />
        <mention id="written_fi25.15" variable="p3" concept="person" />
        <mention id="written_fi25.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi25.5" variable="p2" concept="policy-01" />
        <mention id="written_fi25.17" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi25.9" variable="a" concept="and" />
        <mention id="written_fi25.9" variable="t" concept="this" />
        <mention id="written_fi25.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi25.12" variable="i" concept="i" />
        <mention id="written_fi25.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi25.12" variable="f2" concept="forget-01" />
        <mention id="written_fi25.13" variable="t" concept="that" />
        <mention id="written_fi25.14" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi25.14" variable="p" concept="person" />
        <mention id="written_fi25.15" variable="t" concept="that" />
        <mention id="written_fi25.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi25.15" variable="p2" concept="punch-01" />
        <implicitrole id="written_fi25.16" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
