<document>
  <sentences docid="written_nh02">
    <amr id="written_nh02.1" order="1" />
    <amr id="written_nh02.2" order="2" />
    <amr id="written_nh02.3" order="3" />
    <amr id="written_nh02.4" order="4" />
    <amr id="written_nh02.5" order="5" />
    <amr id="written_nh02.6" order="6" />
    <amr id="written_nh02.7" order="7" />
    <amr id="written_nh02.8" order="8" />
    <amr id="written_nh02.9" order="9" />
    <amr id="written_nh02.10" order="10" />
    <amr id="written_nh02.11" order="11" />
    <amr id="written_nh02.12" order="12" />
    <amr id="written_nh02.13" order="13" />
    <amr id="written_nh02.14" order="14" />
    <amr id="written_nh02.15" order="15" />
    <amr id="written_nh02.16" order="16" />
    <amr id="written_nh02.17" order="17" />
    <amr id="written_nh02.18" order="18" />
    <amr id="written_nh02.19" order="19" />
    <amr id="written_nh02.20" order="20" />
    <amr id="written_nh02.21" order="21" />
    <amr id="written_nh02.22" order="22" />
    <amr id="written_nh02.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh02.1" variable="p" concept="person" />
        <mention id="written_nh02.2" variable="s" concept="she" />
        <mention id="written_nh02.3" variable="s" concept="she" />
        <mention id="written_nh02.4" variable="s" concept="she" />
        <mention id="written_nh02.5" variable="s" concept="she" />
        <mention id="written_nh02.6" variable="s" concept="she" />
        <mention id="written_nh02.8" variable="p" concept="person" />
        <mention id="written_nh02.9" variable="s2" concept="she" />
        <mention id="written_nh02.10" variable="s" concept="she" />
        <mention id="written_nh02.11" variable="s2" concept="she" />
        <mention id="written_nh02.12" variable="s2" concept="she" />
        <mention id="written_nh02.13" variable="p" concept="person" />
        <mention id="written_nh02.14" variable="s" concept="she" />
        <mention id="written_nh02.15" variable="p2" concept="person" />
        <mention id="written_nh02.16" variable="s" concept="she" />
        <mention id="written_nh02.17" variable="s2" concept="she" />
        <implicitrole id="written_nh02.17" parentvariable="f" parentconcept="feud-01" argument="ARG0" />
        <mention id="written_nh02.18" variable="s" concept="she" />
        <mention id="written_nh02.19" variable="s" concept="she" />
        <mention id="written_nh02.20" variable="p3" concept="person" />
        <mention id="written_nh02.21" variable="p" concept="person" />
        <mention id="written_nh02.22" variable="s" concept="she" />
        <implicitrole id="written_nh02.23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh02.2" variable="p" concept="person" />
        <mention id="written_nh02.3" variable="p" concept="person" />
        <mention id="written_nh02.4" variable="c2" concept="clergyman" />
        <implicitrole id="written_nh02.4" parentvariable="i" parentconcept="inherit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh02.4" variable="p" concept="person" />
        <mention id="written_nh02.5" variable="p" concept="person" />
        <implicitrole id="written_nh02.6" parentvariable="s2" parentconcept="steal-01" argument="ARG0" />
        <mention id="written_nh02.7" variable="p" concept="person" />
        <mention id="written_nh02.8" variable="h" concept="he" />
        <mention id="written_nh02.15" variable="p" concept="person" />
        <mention id="written_nh02.16" variable="h" concept="he" />
        <mention id="written_nh02.17" variable="h" concept="he" />
        <implicitrole id="written_nh02.17" parentvariable="f" parentconcept="feud-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh02.5" variable="p2" concept="publish-01" />
        <mention id="written_nh02.6" variable="e" concept="episode" />
        <implicitrole id="written_nh02.6" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh02.7" variable="o" concept="organization" />
        <mention id="written_nh02.9" variable="s" concept="society" />
        <implicitrole id="written_nh02.9" parentvariable="r2" parentconcept="receive-01" argument="ARG2" />
        <mention id="written_nh02.17" variable="s" concept="society" />
        <mention id="written_nh02.18" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh02.7" variable="e" concept="expedition" />
        <implicitrole id="written_nh02.8" parentvariable="c2" parentconcept="charge-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh02.10" variable="a" concept="and" />
        <mention id="written_nh02.11" variable="p" concept="person" />
        <implicitrole id="written_nh02.11" parentvariable="n" parentconcept="name-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh02.12" variable="c" concept="collection" />
        <mention id="written_nh02.22" variable="s2" concept="specimen" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh02.12" variable="s3" concept="ship" />
        <mention id="written_nh02.13" variable="v" concept="vessel" />
        <implicitrole id="written_nh02.13" parentvariable="r" parentconcept="rescue-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh02.14" variable="b" concept="book" />
        <mention id="written_nh02.15" variable="w" concept="work-12" />
        <implicitrole id="written_nh02.15" parentvariable="r" parentconcept="review-01" argument="ARG1" />
        <implicitrole id="written_nh02.15" parentvariable="a3" parentconcept="author-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh02.15" variable="r" concept="review-01" />
        <implicitrole id="written_nh02.16" parentvariable="r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh02.17" variable="f" concept="feud-01" />
        <implicitrole id="written_nh02.17" parentvariable="c" parentconcept="cost-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh02.18" variable="o" concept="offer-01" />
        <implicitrole id="written_nh02.18" parentvariable="d2" parentconcept="decline-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh02.19" variable="p" concept="person" />
        <mention id="written_nh02.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh02.19" variable="c" concept="city" />
        <mention id="written_nh02.21" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh02.22" variable="l" concept="leave-02" />
        <mention id="written_nh02.23" variable="b" concept="bequest" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
