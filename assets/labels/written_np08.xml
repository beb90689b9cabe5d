<document>
  <sentences docid="written_np08">
    <amr id="written_np08.1" order="1" />
    <amr id="written_np08.2" order="2" />
    <amr id="written_np08.3" order="3" />
    <amr id="written_np08.4" order="4" />
    <amr id="written_np08.5" order="5" />
    <amr id="written_np08.6" order="6" />
    <amr id="written_np08.7" order="7" />
    <amr id="written_np08.8" order="8" />
    <amr id="written_np08.9" order="9" />
    <amr id="written_np08.10" order="10" />
    <amr id="written_np08.11" order="11" />
    <amr id="written_np08.12" order="12" />
    <amr id="written_np08.13" order="13" />
    <amr id="written_np08.14" order="14" />
    <amr id="written_np08.15" order="15" />
    <amr id="written_np08.16" order="16" />
    <amr id="written_np08.17" order="17" />
    <amr id="written_np08.18" order="18" />
    <amr id="written_np08.19" order="19" />
    <amr id="written_np08.20" order="20" />
    <amr id="written_np08.21" order="21" />
    <amr id="written_np08.22" order="22" />
    <amr id="written_np08.23" order="23" />
    <amr id="written_np08.24" order="24" />
    <amr id="written_np08.25" order="25" />
    <amr id="written_np08.26" order="26" />
    <amr id="written_np08.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np08.1" variable="t2" concept="team" />
        <implicitrole id="written_np08.1" parentvariable="b2" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_np08.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_np08.11" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_np08.12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np08.14" variable="c" concept="city" />
        <mention id="written_np08.18" variable="s" concept="side" />
        <mention id="written_np08.19" variable="i" concept="it" />
        <implicitrole id="written_np08.20" parentvariable="c2" parentconcept="control-01" argument="ARG1" />
        <mention id="written_np08.22" variable="t2" concept="they" />
        <mention id="written_np08.27" variable="t" concept="team" />
        <mention id="written_np08.27" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np08.1" variable="p2" concept="person" />
        <mention id="written_np08.4" variable="f" concept="fan" />
        <mention id="written_np08.5" variable="t" concept="they" />
        <mention id="written_np08.7" variable="w" concept="we" />
        <mention id="written_np08.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np08.1" variable="b2" concept="buy-01" />
        <mention id="written_np08.2" variable="p" concept="purchase-01" />
        <mention id="written_np08.9" variable="t" concept="takeover" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np08.1" variable="b3" concept="business" />
        <mention id="written_np08.14" variable="e" concept="episode" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np08.1" variable="g" concept="goalkeeper" />
        <mention id="written_np08.10" variable="p" concept="person" />
        <implicitrole id="written_np08.11" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
        <implicitrole id="written_np08.12" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
        <mention id="written_np08.13" variable="p" concept="person" />
        <mention id="written_np08.14" variable="h" concept="he" />
        <mention id="written_np08.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np08.3" variable="p" concept="person" />
        <mention id="written_np08.4" variable="h2" concept="he" />
        <mention id="written_np08.18" variable="p2" concept="person" />
        <mention id="written_np08.24" variable="p" concept="person" />
        <mention id="written_np08.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np08.4" variable="p2" concept="pound" />
        <implicitrole id="written_np08.4" parentvariable="t2" parentconcept="take-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np08.5" variable="p2" concept="possible-01" />
        <mention id="written_np08.6" variable="c" concept="clause" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np08.6" variable="m" concept="man" />
        <mention id="written_np08.7" variable="s2" concept="she" />
        <mention id="written_np08.8" variable="i2" concept="i" />
        <mention id="written_np08.22" variable="p2" concept="person" />
        <mention id="written_np08.23" variable="p2" concept="person" />
        <mention id="written_np08.24" variable="s2" concept="she" />
        <mention id="written_np08.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np08.7" variable="e" concept="everything" />
        <mention id="written_np08.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np08.10" variable="c" concept="club" />
        <mention id="written_np08.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np08.10" variable="p2" concept="pound" />
        <mention id="written_np08.11" variable="f" concept="fee" />
        <implicitrole id="written_np08.11" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np08.11" variable="p2" concept="person" />
        <mention id="written_np08.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np08.16" variable="w" concept="woman" />
        <mention id="written_np08.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np08.20" variable="p" concept="person" />
        <mention id="written_np08.21" variable="s" concept="she" />
        <mention id="written_np08.23" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np08.20" variable="o" concept="offer-01" />
        <mention id="written_np08.21" variable="t" concept="thing" />
        <implicitrole id="written_np08.22" parentvariable="f" parentconcept="favor-01" argument="ARG1" />
        <implicitrole id="written_np08.26" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np08.22" variable="p" concept="person" />
        <implicitrole id="written_np08.22" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="written_np08.23" variable="h3" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
