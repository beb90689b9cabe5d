<document>
  <sentences docid="written_nf14">
    <amr id="written_nf14.1" order="1" />
    <amr id="written_nf14.2" order="2" />
    <amr id="written_nf14.3" order="3" />
    <amr id="written_nf14.4" order="4" />
    <amr id="written_nf14.5" order="5" />
    <amr id="written_nf14.6" order="6" />
    <amr id="written_nf14.7" order="7" />
    <amr id="written_nf14.8" order="8" />
    <amr id="written_nf14.9" order="9" />
    <amr id="written_nf14.10" order="10" />
    <amr id="written_nf14.11" order="11" />
    <amr id="written_nf14.12" order="12" />
    <amr id="written_nf14.13" order="13" />
    <amr id="written_nf14.14" order="14" />
    <amr id="written_nf14.15" order="15" />
    <amr id="written_nf14.16" order="16" />
    <amr id="written_nf14.17" order="17" />
    <amr id="written_nf14.18" order="18" />
    <amr id="written_nf14.19" order="19" />
    <amr id="written_nf14.20" order="20" />
    <amr id="written_nf14.21" order="21" />
    <amr id="written_nf14.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf14.1" variable="t" concept="town" />
        <mention id="written_nf14.15" variable="t" concept="town" />
        <mention id="written_nf14.17" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf14.1" variable="p" concept="person" />
        <mention id="written_nf14.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf14.1" variable="p2" concept="province" />
        <mention id="written_nf14.2" variable="i" concept="it" />
        <mention id="written_nf14.3" variable="i2" concept="it" />
        <implicitrole id="written_nf14.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nf14.15" variable="p" concept="province" />
        <mention id="written_nf14.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf14.1" variable="h" concept="have-03" />
        <mention id="written_nf14.1" variable="p3" concept="problem" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf14.1" variable="w2" concept="work-09" />
        <mention id="written_nf14.2" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf14.3" variable="s" concept="screen" />
        <mention id="written_nf14.4" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf14.4" variable="i" concept="i" />
        <mention id="written_nf14.5" variable="i" concept="i" />
        <mention id="written_nf14.6" variable="i" concept="i" />
        <mention id="written_nf14.7" variable="i" concept="i" />
        <implicitrole id="written_nf14.7" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_nf14.8" variable="i" concept="i" />
        <mention id="written_nf14.10" variable="i" concept="i" />
        <mention id="written_nf14.13" variable="i" concept="i" />
        <mention id="written_nf14.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf14.4" variable="p" concept="pain-01" />
        <mention id="written_nf14.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf14.5" variable="w" concept="woman" />
        <mention id="written_nf14.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf14.11" variable="b" concept="bonus" />
        <mention id="written_nf14.12" variable="i" concept="it" />
        <mention id="written_nf14.19" variable="b" concept="bonus" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf14.12" variable="p" concept="person" />
        <mention id="written_nf14.12" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf14.12" variable="p2" concept="person" />
        <mention id="written_nf14.13" variable="t" concept="they" />
        <mention id="written_nf14.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf14.12" variable="l" concept="leave-11" />
        <implicitrole id="written_nf14.13" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf14.15" variable="p2" concept="person" />
        <mention id="written_nf14.16" variable="s" concept="she" />
        <mention id="written_nf14.17" variable="s" concept="she" />
        <mention id="written_nf14.21" variable="p" concept="person" />
        <implicitrole id="written_nf14.22" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf14.15" variable="s" concept="school" />
        <implicitrole id="written_nf14.16" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf14.18" variable="r" concept="reserve-01" />
        <mention id="written_nf14.19" variable="s" concept="scheme" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf14.19" variable="p" concept="possible-01" />
        <mention id="written_nf14.20" variable="t" concept="this" />
        <implicitrole id="written_nf14.20" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf14.21" variable="u" concept="university" />
        <implicitrole id="written_nf14.21" parentvariable="l" parentconcept="leave-11" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
