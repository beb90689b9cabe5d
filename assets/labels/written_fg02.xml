<document>
  <sentences docid="written_fg02">
    <amr id="written_fg02.1" order="1" />
    <amr id="written_fg02.2" order="2" />
    <amr id="written_fg02.3" order="3" />
    <amr id="written_fg02.4" order="4" />
    <amr id="written_fg02.5" order="5" />
    <amr id="written_fg02.6" order="6" />
    <amr id="written_fg02.7" order="7" />
    <amr id="written_fg02.8" order="8" />
    <amr id="written_fg02.9" order="9" />
    <amr id="written_fg02.10" order="10" />
    <amr id="written_fg02.11" order="11" />
    <amr id="written_fg02.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg02.1" variable="c" concept="county" />
        <mention id="written_fg02.2" variable="c2" concept="county" />
        <mention id="written_fg02.5" variable="c" concept="county" />
        <implicitrole id="written_fg02.9" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_fg02.11" parentvariable="b" parentconcept="build-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg02.1" variable="b2" concept="building" />
        <mention id="written_fg02.11" variable="p" concept="palace" />
        <mention id="written_fg02.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg02.1" variable="b" concept="build-01" />
        <mention id="written_fg02.2" variable="p" concept="project" />
        <mention id="written_fg02.11" variable="b" concept="build-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg02.3" variable="s" concept="school" />
        <implicitrole id="written_fg02.4" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
        <mention id="written_fg02.6" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg02.4" variable="a2" concept="apply-01" />
        <implicitrole id="written_fg02.4" parentvariable="r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg02.5" variable="p" concept="person" />
        <mention id="written_fg02.6" variable="h" concept="he" />
        <mention id="written_fg02.9" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg02.5" variable="n" concept="netizen" />
        <mention id="written_fg02.6" variable="p2" concept="person" />
        <mention id="written_fg02.7" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg02.5" variable="p4" concept="photo" />
        <mention id="written_fg02.8" variable="p3" concept="photo" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg02.5" variable="p3" concept="post-01" />
        <implicitrole id="written_fg02.5" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg02.5" variable="p2" concept="party" />
        <implicitrole id="written_fg02.9" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg02.6" variable="p" concept="police" />
        <implicitrole id="written_fg02.7" parentvariable="d" parentconcept="detain-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fg02.8" variable="i" concept="i" />
        <mention id="written_fg02.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fg02.9" variable="a" concept="and" />
        <mention id="written_fg02.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fg02.11" variable="p2" concept="person" />
        <mention id="written_fg02.12" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
