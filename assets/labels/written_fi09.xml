<document>
  <sentences docid="written_fi09">
    <amr id="written_fi09.1" order="1" />
    <amr id="written_fi09.2" order="2" />
    <amr id="written_fi09.3" order="3" />
    <amr id="written_fi09.4" order="4" />
    <amr id="written_fi09.5" order="5" />
    <amr id="written_fi09.6" order="6" />
    <amr id="written_fi09.7" order="7" />
    <amr id="written_fi09.8" order="8" />
    <amr id="written_fi09.9" order="9" />
    <amr id="written_fi09.10" order="10" />
    <amr id="written_fi09.11" order="11" />
    <amr id="written_fi09.12" order="12" />
    <amr id="written_fi09.13" order="13" />
    <amr id="written_fi09.14" order="14" />
    <amr id="written_fi09.15" order="15" />
    <amr id="written_fi09.16" order="16" />
    <amr id="written_fi09.17" order="17" />
    <amr id="written_fi09.18" order="18" />
    <amr id="written_fi09.19" order="19" />
    <amr id="written_fi09.20" order="20" />
    <amr id="written_fi09.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi09.1" variable="c" concept="council" />
        <mention id="written_fi09.2" variable="c" concept="council" />
        <implicitrole id="written_fi09.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fi09.4" parentvariable="p2" parentconcept="plan-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi09.1" variable="v" concept="vote-01" />
        <mention id="written_fi09.2" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi09.1" variable="s" concept="shut-off-04" />
        <mention id="written_fi09.2" variable="d" concept="darken-01" />
        <mention id="written_fi09.4" variable="p2" concept="plan-01" />
        <mention id="written_fi09.7" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi09.1" variable="s3" concept="streetlight" />
        <mention id="written_fi09.2" variable="l" concept="lamp" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi09.2" variable="c3" concept="city" />
        <mention id="written_fi09.10" variable="c" concept="city" />
        <mention id="written_fi09.13" variable="t2" concept="they" />
        <mention id="written_fi09.14" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi09.4" variable="p" concept="person" />
        <mention id="written_fi09.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi09.5" variable="p" concept="person" />
        <mention id="written_fi09.7" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi09.5" variable="r" concept="reject-01" />
        <mention id="written_fi09.7" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi09.5" variable="i" concept="increase-01" />
        <mention id="written_fi09.7" variable="t4" concept="thing" />
        <mention id="written_fi09.17" variable="i" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi09.10" variable="c2" concept="course" />
        <mention id="written_fi09.11" variable="c" concept="course" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi09.10" variable="i" concept="i" />
        <mention id="written_fi09.11" variable="g" concept="genius" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi09.13" variable="o" concept="other" />
        <implicitrole id="written_fi09.13" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi09.14" variable="i" concept="i" />
        <mention id="written_fi09.15" variable="i" concept="i" />
        <mention id="written_fi09.16" variable="i" concept="i" />
        <mention id="written_fi09.18" variable="y" concept="you" />
        <mention id="written_fi09.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi09.14" variable="o" concept="one" />
        <mention id="written_fi09.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fi09.16" variable="p" concept="person" />
        <mention id="written_fi09.17" variable="m" concept="man" />
        <mention id="written_fi09.17" variable="t2" concept="this" />
        <mention id="written_fi09.18" variable="h" concept="he" />
        <mention id="written_fi09.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fi09.16" variable="b" concept="buck" />
        <mention id="written_fi09.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fi09.17" variable="c" concept="cost-01" />
        <mention id="written_fi09.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_fi09.18" variable="p" concept="point-out-02" />
        <mention id="written_fi09.19" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
