<document>
  <sentences docid="written_fu09">
    <amr id="written_fu09.1" order="1" />
    <amr id="written_fu09.2" order="2" />
    <amr id="written_fu09.3" order="3" />
    <amr id="written_fu09.4" order="4" />
    <amr id="written_fu09.5" order="5" />
    <amr id="written_fu09.6" order="6" />
    <amr id="written_fu09.7" order="7" />
    <amr id="written_fu09.8" order="8" />
    <amr id="written_fu09.9" order="9" />
    <amr id="written_fu09.10" order="10" />
    <amr id="written_fu09.11" order="11" />
    <amr id="written_fu09.12" order="12" />
    <amr id="written_fu09.13" order="13" />
    <amr id="written_fu09.14" order="14" />
    <amr id="written_fu09.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu09.1" variable="i" concept="incident" />
        <mention id="written_fu09.1" variable="m2" concept="matter" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu09.1" variable="i2" concept="i" />
        <mention id="written_fu09.8" variable="i" concept="i" />
        <mention id="written_fu09.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu09.2" variable="m" concept="material" />
        <mention id="written_fu09.2" variable="b" concept="batch" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu09.3" variable="p" concept="product" />
        <mention id="written_fu09.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fu09.4" parentvariable="h" parentconcept="hide-01" argument="ARG0" />
        <implicitrole id="written_fu09.4" parentvariable="t2" parentconcept="take-out-11" argument="ARG0" />
        <mention id="written_fu09.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu09.5" variable="s" concept="say-01" />
        <mention id="written_fu09.6" variable="s" concept="sentence" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu09.7" variable="p3" concept="poison-01" />
        <mention id="written_fu09.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu09.8" variable="d" concept="decline-01" />
        <implicitrole id="written_fu09.8" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu09.10" variable="d" concept="department" />
        <mention id="written_fu09.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu09.11" variable="p" concept="person" />
        <mention id="written_fu09.12" variable="c" concept="child" />
        <implicitrole id="written_fu09.12" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu09.11" variable="f" concept="family" />
        <mention id="written_fu09.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu09.12" variable="c3" concept="company" />
        <mention id="written_fu09.12" variable="e" concept="enterprise" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu09.13" variable="b2" concept="bring-01" />
        <mention id="written_fu09.14" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu09.13" variable="c" concept="city" />
        <mention id="written_fu09.14" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fu09.14" variable="l" concept="limit-01" />
        <mention id="written_fu09.15" variable="r" concept="restrict-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
